; Ellipses on a bitmap, as outlines or filled.
; Cycles: 82,500 for a radius of 50, 104,500 filled
;
; A pixel is inside if its centre is within the ellipse whose radii are half a pixel longer. With
; W and H the full width and height, `slack` is W*W*H*H - 4*x*x*H*H - 4*y*y*W*W. Rows go outwards
; from the centre, each pixel once, so XOR works.

        .include "bitmap/bitmap.inc"

        .bss
longs:
slack:      .res 4
x_change:   .res 4                      ; what a step inwards adds to slack
x_curve:    .res 4                      ; and what it adds to x_change
y_change:   .res 4                      ; likewise for a step to the next row
y_curve:    .res 4
factor:     .res 4
shifted:    .res 4
multiplier: .res 2
inner:      .res 2                      ; a row's pixels lie from this to `outer` beside the centre
outer:      .res 2
row:        .res 2
reach:      .res 1                      ; `outer` of the next row
filled:     .res 1

.macro add_long to, from
        ldx #to - longs
        ldy #from - longs
        jsr add_longs
.endmacro

; Adds `factor` times (A * scale + offset) to a long, and leaves `factor` as it was.
.macro add_product to, scale, offset
        ldx #0
        stx multiplier+1
  .repeat (scale >= 2) + (scale >= 4) + (scale >= 8)
        asl a
        rol multiplier+1
  .endrepeat
        ora #offset
        ldx #to - longs
        jsr multiply
.endmacro

        .code
; cp_bitmap_ellipse, cp_bitmap_ellipse_fill: draw the ellipse around cp_bitmap_x, cp_bitmap_y whose
; radii are the low bytes of cp_bitmap_x2 and cp_bitmap_y2.
; Clobbers: A, X, Y
cp_bitmap_ellipse:
        clc
        bcc :+
cp_bitmap_ellipse_fill:
        sec
:       ror filled
        lda #0
        ldx #reach - longs
:       sta longs,x
        dex
        bpl :-

        lda cp_bitmap_y2
        jsr square_diameter
        lda cp_bitmap_x2
        add_product slack, 4, 1
        lda #1
        add_product x_curve, 8, 0
        ldx #x_curve - longs
        jsr negate
        lda cp_bitmap_x2
        add_product x_change, 8, 4
        lda cp_bitmap_x2
        jsr square_diameter
        ldx #factor - longs
        jsr negate
        lda #1
        add_product y_curve, 8, 0
        lda #1
        add_product y_change, 4, 0
        lda cp_bitmap_x2
        sta reach

@row:   lda reach
        sta outer
        lda row
        cmp cp_bitmap_y2
        beq @last_row
        add_long slack, y_change
        add_long y_change, y_curve
@inwards:
        bit slack+3
        bpl @reached
        add_long x_change, x_curve
        add_long slack, x_change
        dec reach
        jmp @inwards
@reached:
        ldx reach
        cpx outer
        beq :+
        inx
:       bit filled
        bpl :+
        ldx #0
:       jsr draw_rows
        inc row
        bne @row
@last_row:
        ldx #0

; Inputs: X = `inner`.
draw_rows:
        stx inner
        add cp_dot_y, cp_bitmap_y, row
        jsr draw_row
        lda row
        bne :+
        rts
:       subtract cp_dot_y, cp_bitmap_y, row
draw_row:
        subtract cp_dot_x, cp_bitmap_x, outer
        lda inner
        beq @right_end
        subtract cp_span_end, cp_bitmap_x, inner
        jsr cp_bitmap_span
        add cp_dot_x, cp_bitmap_x, inner
@right_end:
        add cp_span_end, cp_bitmap_x, outer
        jmp cp_bitmap_span

; Sets `factor` to (2 * A + 1) squared.
square_diameter:
        ldx #0
        stx factor+2
        stx factor+3
        stx factor+1
        sec
        rol a
        rol factor+1
        sta factor
        ldx factor+1
        stx multiplier+1
        and #<~1                        ; `factor` has one of the products already
        ldx #factor - longs

; Adds `factor` times A and multiplier+1 to the long at X.
multiply:
        sta multiplier
        ldy #3
:       lda factor,y
        sta shifted,y
        dey
        bpl :-
@bit:   lsr multiplier+1
        ror multiplier
        bcc :+
        ldy #shifted - longs
        jsr add_longs
:       asl shifted
        rol shifted+1
        rol shifted+2
        rol shifted+3
        lda multiplier
        ora multiplier+1
        bne @bit
        rts

; Adds the long at Y to the one at X.
add_longs:
        clc
.repeat 4, i
        lda longs+i,x
        adc longs+i,y
        sta longs+i,x
.endrepeat
        rts

negate: sec
        ldy #4
:       lda #0
        sbc longs,x
        sta longs,x
        inx
        dey
        bne :-
        rts
