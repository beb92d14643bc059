; Rectangles on a bitmap, as outlines or filled.
; Cycles: 38,900 for 100x100 pixels, 90,500 filled

        .include "bitmap/bitmap.inc"

        .bss
left:   .res 2
top:    .res 2
right:  .res 2
bottom: .res 2
filled: .res 1

        .code
; cp_bitmap_rect, cp_bitmap_rect_fill: draw the rectangle that has the two points as corners.
; Clobbers: A, X, Y
cp_bitmap_rect:
        clc
        bcc :+
cp_bitmap_rect_fill:
        sec
:       ror filled
        ldx #0
        jsr sort_ends
        ldx #2
        jsr sort_ends
        move cp_dot_y, top
@whole_row:
        move cp_dot_x, left
        move cp_span_end, right
        jsr cp_bitmap_span
@next_row:
        increment cp_dot_y
        compare bottom, cp_dot_y
        bmi @done
        bit filled
        bmi @whole_row
        compare cp_dot_y, bottom
        bpl @whole_row
        move cp_dot_x, left
        jsr cp_bitmap_dot
        compare left, right
        bpl @next_row
        move cp_dot_x, right
        jsr cp_bitmap_dot
        jmp @next_row
@done:  rts

; Inputs: X = 0 for the columns, 2 for the rows.
sort_ends:
        lda cp_bitmap_x2,x
        sta right,x
        cmp cp_bitmap_x,x
        lda cp_bitmap_x2+1,x
        sta right+1,x
        sbc cp_bitmap_x+1,x
        bpl @in_order
        lda right,x
        sta left,x
        lda right+1,x
        sta left+1,x
        txa
        ora #right - left
        bne @first
@in_order:
        txa
@first: tay
        lda cp_bitmap_x,x
        sta left,y
        lda cp_bitmap_x+1,x
        sta left+1,y
        rts
