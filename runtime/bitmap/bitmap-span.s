; A row of pixels, which rectangles, ellipses and the flood fill are made of.

        .include "bitmap/bitmap.inc"

mask    = cp_bitmap_other
cells   = cp_bitmap_other+1

        .bss
cp_span_end: .res 2
last_mask:   .res 1

        .code
; Draws from the dot to cp_span_end, which is not left of it. Clobbers cp_dot_x and cp_span_end.
cp_bitmap_span:
        lda cp_bitmap_clipping
        beq @visible
        compare cp_dot_x, cp_clip_left
        bpl :+
        move cp_dot_x, cp_clip_left
:       compare cp_clip_right, cp_span_end
        bpl :+
        move cp_span_end, cp_clip_right
:       compare cp_span_end, cp_dot_x
        bmi @hidden
        jsr cp_bitmap_is_hidden
        bpl @visible
@hidden:
        rts
@visible:
        jsr cp_bitmap_locate
        lda from_here,x
        sta mask
        ; The cells to step are the distance from the first one's start, in whole cells.
        lda cp_dot_x
        bit cp_bitmap_mode
        bmi :+
        and #<~7
:       and #<~3
        sta cp_dot_x
        subtract cp_span_end, cp_span_end, cp_dot_x
        lsr a
        lda cp_span_end
        bit cp_bitmap_mode
        bpl :+
        lsr a
        lsr a
        sta cells
        lda cp_span_end
        and #3
        clc
        adc #MULTICOLOR_MASKS
        bne @last_pixel
:       ror a
        lsr a
        lsr a
        sta cells
        lda cp_span_end
        and #7
@last_pixel:
        tax
        lda from_here+1,x
        eor #$ff
        sta last_mask
        ldx cells
        beq @last_cell
@cell:  paint mask
        lda #$ff
        sta mask
        next_cell
        dex
        bne @cell
@last_cell:
        lda last_mask
        and mask
        sta mask
        paint mask
        rts

        .rodata
from_here:
        .byte $ff, $7f, $3f, $1f, $0f, $07, $03, $01, 0
        .byte $ff, $3f, $0f, $03, 0
