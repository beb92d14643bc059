; The multiplexer's constants and lists. The including file defines COMPACT and PREFIX.
;
; A list holds the sprites that fit, from the top down; entry n goes to the slot n modulo SLOTS.
; It is cut into groups, each loaded by one interrupt. The first group is loaded in the border.
; There are two lists, so that one can be built while the other is shown.

.include "hardware.inc"
.include "cp_sprites.inc"

.import cp_mux_order, cp_mux_reset, cp_mux_quiet_first, cp_mux_quiet_end

.macro public name
.ident(.concat(PREFIX, name)):
.endmacro

RESERVED   = cp_sprite_reserved
SLOTS      = 8 - RESERVED
KEPT_BITS  = (1 << RESERVED) - 1
OWN_BITS   = $ff - KEPT_BITS
.assert RESERVED <= 6, lderror, "cp_sprite_reserved must leave the multiplexer two sprites"
.assert cp_mux_margin <= 16, lderror, "cp_mux_margin must be at most 16 lines"

HEIGHT     = 21
LAST_ENTRY = $80                        ; in list_color: the group ends here
NO_LINE    = $ff
NEVER      = $ff                        ; as an index
RASTER_IRQ = $01

; What a group takes in raster lines, with a bad line and eight sprites stealing cycles.
ENTRY_LINES = 1 + COMPACT               ; for each sprite
START_LINES = 2 + cp_mux_margin
MODE_LINES  = 2                         ; more, if it sets the four mode registers
LEAVE_LINES = 1
FULL_LINES  = SLOTS * ENTRY_LINES

SECOND     = 48                         ; index of the second list: 40 entries and 8 zeros on
LIST_SIZE  = SECOND + CP_SPRITES + 8
GROUP_SIZE = SECOND + CP_SPRITES        ; no group starts after entry 31

; A group's data has the index of its first entry. In this order no table crosses a page.
.if COMPACT
.bss
.else
.segment "ALIGNED_BSS"
.align 256
.endif
list_x:         .res LIST_SIZE
list_pointer:   .res LIST_SIZE
group_x_high:   .res GROUP_SIZE
list_color:     .res LIST_SIZE
group_line:     .res LIST_SIZE          ; NO_LINE after the last entry
group_keep:     .res GROUP_SIZE         ; the slots that it leaves alone
                .res 8                  ; zeros: what the slots hold before the first entries
list_y:         .res LIST_SIZE
group_multi:    .res GROUP_SIZE
group_expand_y: .res GROUP_SIZE
group_expand_x: .res GROUP_SIZE
group_behind:   .res GROUP_SIZE + 3
.if !COMPACT
slot_bits:      .res LIST_SIZE          ; for each index; init works them out
.endif

; What holds for a whole list has the list's index, in places that no group uses.
list_modal = group_behind + CP_SPRITES  ; index of the first group that sets $d01c, or NEVER
list_rare  = list_modal + 1             ; and of the first that sets the other three modes too
list_slots = list_modal + 2             ; the bits of the slots in use

.bss
shown:          .res 1                  ; the index of the list on display
usual_multi:    .res 1                  ; the slots' bits of $d01c in the usual mode

; For each index, the exclusive or of the slots' bits of all entries before it.
.macro passed entry
        .byte <((((1 << (entry .mod SLOTS)) - 1) << RESERVED) ^ (((entry / SLOTS) & 1) * OWN_BITS))
.endmacro

.rodata
slots_passed:
.repeat LIST_SIZE + 1, i
        passed (i .mod SECOND)
.endrepeat

.macro get_slot_bit
.if COMPACT
        lda slots_passed,x
        eor slots_passed + 1,x
.else
        lda slot_bits,x
.endif
.endmacro

.code

; init: hide all sprites and empty the lists. Call it before the interrupts start.
; Inputs:   A = how many sprites the game uses, 1 to 32
;           X = CP_SPRITE_MULTI if most are multicolour, else 0; the others take longer
; Clobbers: A, X, Y
public "init"
        stx usual_mode
        stx usual_mode_again
        cpx #0
        beq :+
        ldx #<OWN_BITS
:       stx usual_multi
        ldy #<(START_LINES + MODE_LINES + FULL_LINES + LEAVE_LINES)
        jsr cp_mux_reset
.if !COMPACT
        ldx #LIST_SIZE - 1
:       lda slots_passed,x
        eor slots_passed + 1,x
        sta slot_bits,x
        dex
        bpl :-
.endif
        lda #0
        ldx #8
:       sta list_y - 9,x
        sta list_y + SECOND - 9,x
        dex
        bne :-
        sta z:new_x_high
        sta z:x_high
        sta shown
        sta list_slots
        jsr reset_modes
        lsr cp_sprite_pending
        rts
