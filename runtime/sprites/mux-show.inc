; Shows a list. The including file supplies `load_first_group`, for the list at index X, and
; `load_group`, for the next one. Both return the line of the group after it in A.

PASSED_LINE = 250

.bss
modal_from:     .res 1                  ; list_modal and list_rare of the list on display
rare_from:      .res 1

; Sets the bits of the group at index X.
.macro set_x_high
        lda VIC_SPRITE_X_HIGH
        and #<KEPT_BITS
        ora group_x_high,x
        sta VIC_SPRITE_X_HIGH
.endmacro

.macro set_mode register, bits
        lda register
        and group_keep,x
        ora bits,x
        sta register
.endmacro

; Sets the modes of the group at index X, as far as the list needs them.
.macro set_modes_if_modal
        .local done
        cpx modal_from
        bcc done
        set_mode VIC_SPRITE_MULTI, group_multi
        cpx rare_from
        bcc done
        set_mode VIC_SPRITE_EXPAND_Y, group_expand_y
        set_mode VIC_SPRITE_EXPAND_X, group_expand_x
        set_mode VIC_SPRITE_BEHIND, group_behind
done:
.endmacro

.macro set_own_bits register, bits
        lda register
        and #<KEPT_BITS
.ifnblank bits
        ora bits
.endif
        sta register
.endmacro

; Leaves the index of the newest list in X.
.macro take_newest
        ldx shown
        lsr cp_sprite_pending
        bcc :+
        ldx built
        stx shown
:
.endmacro

.code

; Takes the newest list and loads its first group. Returns the next group's line in A.
load_first:
        take_newest
load_taken:
        lda #PASSED_LINE                ; the last slot may wait for a pair in a later group
        sta VIC_SPRITE_Y + 14
        set_own_bits VIC_SPRITE_ENABLE, {list_slots,x}
        lda list_slots,x
        beq @empty
        set_own_bits VIC_SPRITE_MULTI, usual_multi
        lda list_modal,x
        sta modal_from
        bmi :+                          ; list_rare is then stale
        lda list_rare,x
:       sta rare_from
        cpx rare_from
        bcs @load                       ; clearing $d017 and setting it again could crunch a sprite
        set_own_bits VIC_SPRITE_EXPAND_Y
        set_own_bits VIC_SPRITE_EXPAND_X
        set_own_bits VIC_SPRITE_BEHIND
@load:  jmp load_first_group
@empty: lda #NO_LINE
        rts

; show: start a frame from the game's own interrupt handler, between lines 251 and 0.
; Outputs:  C clear: $d012 is set, and that interrupt must call `next`. C set: nothing more is due.
; Clobbers: A, X, Y, D
public "show"
        jsr load_first
        cmp #NO_LINE
        bcs :+
        sta VIC_RASTER
:       rts

; next: load the sprites that are due, and acknowledge the interrupt.
; Outputs:  as for `show`
; Clobbers: A, X, Y, D
public "next"
@late:  jsr load_group
        ldx #RASTER_IRQ
        stx VIC_IRQ_STATUS
        cmp #NO_LINE
        bcs @done
        sta VIC_RASTER                  ; if that is the current line, the interrupt comes at once
        cmp VIC_RASTER
        bcc @late
        clc
@done:  rts
