; Shows a list. The including file supplies `rewind`, which goes to the list at index X, and
; `load_group`, which loads the next group and returns the line of the one after it in A.

PASSED_LINE = 250

.bss
modal_from:     .res 1                  ; index of the first group that sets the modes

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

.macro set_mode_registers
        set_mode VIC_SPRITE_MULTI, group_multi
        set_mode VIC_SPRITE_EXPAND_Y, group_expand_y
        set_mode VIC_SPRITE_EXPAND_X, group_expand_x
        set_mode VIC_SPRITE_BEHIND, group_behind
.endmacro

.code

; Takes the newest list and loads its first group. Returns the next group's line in A.
load_first:
        lda shown
        lsr cp_sprite_pending
        bcc :+
        eor #SECOND
        sta shown
        ldx built_modal
        stx modal_from
:       tax
        lda #PASSED_LINE                ; the last slot may wait for a pair in a later group
        sta VIC_SPRITE_Y + 14
        lda group_keep,x
        cmp #$ff
        beq @empty
        jsr load_first_group
        ldx #<OWN_BITS
        cmp #NO_LINE
        bne @enable
        ldx shown
        lda group_keep,x
@empty: eor #$ff
        tax
        lda #NO_LINE
@enable:
        pha
        stx @bits + 1
        lda VIC_SPRITE_ENABLE
        and #<KEPT_BITS
@bits:  ora #0
        sta VIC_SPRITE_ENABLE
        pla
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
