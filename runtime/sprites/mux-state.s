; What the builds of the multiplexer and its sorts have in common.

.include "cp_sprites.inc"

.export cp_mux_order, cp_mux_reset, cp_mux_quiet_first, cp_mux_quiet_end

ORDER_SIZE = CP_SPRITES + 3             ; ends in a sprite that is always hidden

.bss
cp_mux_order:       .res ORDER_SIZE     ; sprite numbers by Y, then by number
cp_mux_quiet_first: .res 1              ; no interrupt starts from this line
cp_mux_quiet_end:   .res 1              ; up to this one
longest:            .res 1              ; the most lines that one takes

.code

; cp_mux_reset: A = number of sprites, Y = the most lines that an interrupt takes. Clobbers A, X.
cp_mux_reset:
        sty longest
        jsr cp_sprite_init
        stx cp_mux_quiet_end
        dex
        stx cp_mux_quiet_first
        ldx #ORDER_SIZE - 1
@order: txa
        cmp #CP_SPRITES
        bcc :+
        lda #CP_SPRITES
:       sta cp_mux_order,x
        dex
        bpl @order
        rts

; cp_mux_avoid: keep the multiplexer's interrupts out of some lines, such as a panel split's.
; Inputs:   A = the first line, X = the last; both 255 for none
; Clobbers: A, X, flags
cp_mux_avoid:
        sec
        sbc longest
        bcs :+
        lda #0
:       inx
        bne :+
        lda #$ff
:       sta cp_mux_quiet_first
        stx cp_mux_quiet_end
        rts
