; The bitmap's state and pen, and single pixels.
; Cycles: 174 to plot, 261 to read, unclipped

        .include "bitmap/bitmap.inc"

        .zeropage
cp_bitmap_cell:  .res 2
cp_bitmap_other: .res 2

        .bss
cp_bitmap_x:    .res 2
cp_bitmap_y:    .res 2
cp_bitmap_x2:   .res 2
cp_bitmap_y2:   .res 2
cp_clip_left:   .res 2
cp_clip_top:    .res 2
cp_clip_right:  .res 2
cp_clip_bottom: .res 2
cp_bitmap_clipping:    .res 1
cp_bitmap_page:        .res 1
cp_bitmap_screen_page: .res 1
cp_bitmap_mode:        .res 1
cp_bitmap_pattern:     .res 1           ; a byte of pixels in the pen's value
cp_bitmap_replaces:    .res 1           ; $ff, or 0 for XOR
cp_dot_x:       .res 2                  ; where the shared routines work
cp_dot_y:       .res 2

        .code
; cp_bitmap_open: draw on this bitmap from now on, with pen 1, clipped to its edges.
; Inputs:   A = the bitmap's page, X = its screen's page, Y = CP_BITMAP_HIRES or _MULTICOLOR
; Clobbers: A, X
cp_bitmap_open:
        sta cp_bitmap_page
        stx cp_bitmap_screen_page
        sty cp_bitmap_mode
        ldx #cp_bitmap_clipping - cp_clip_left
:       lda whole_bitmap,x
        sta cp_clip_left,x
        dex
        bpl :-
        tya
        bpl :+
        lsr cp_clip_right+1
        ror cp_clip_right
:       lda #1
; cp_bitmap_pen: choose what to draw with.
; Inputs:   A = the pixel value, 0-1 or 0-3, plus CP_PEN_XOR to combine instead of replacing
; Clobbers: A, X
cp_bitmap_pen:
        ldx #$ff
        asl a
        bcc :+
        inx
:       stx cp_bitmap_replaces
        and #3 << 1
        lsr a
        pattern_of_value
        sta cp_bitmap_pattern
        rts

; cp_bitmap_plot: draw the pixel at cp_bitmap_x, cp_bitmap_y.
; Clobbers: A, X, Y
cp_bitmap_plot:
        jsr cp_bitmap_take_point
cp_bitmap_dot:
        jsr cp_bitmap_is_hidden
        bmi @done
        jsr cp_bitmap_locate
        paint cp_bitmap_masks, x
@done:  rts

; cp_bitmap_read: get the pixel at cp_bitmap_x, cp_bitmap_y.
; Outputs:  A = its value; or $ff, with N set, if it is clipped
; Clobbers: X, Y
cp_bitmap_read:
        jsr cp_bitmap_take_point
        jsr cp_bitmap_is_hidden
        bmi @hidden
        jsr cp_bitmap_locate
        lda (cp_bitmap_cell),y
        and cp_bitmap_masks,x
        sta cp_bitmap_other
        lda cp_bitmap_masks,x
:       lsr a
        bcs :+
        lsr cp_bitmap_other
        bcc :-
:       lda cp_bitmap_other
        rts
@hidden:
        lda #$ff
        rts

cp_bitmap_take_point:
        move cp_dot_x, cp_bitmap_x
        move cp_dot_y, cp_bitmap_y
        rts

; Sets N if the dot is clipped. Keeps X and Y.
cp_bitmap_is_hidden:
        lda cp_bitmap_clipping
        beq @done
        compare cp_dot_x, cp_clip_left
        bmi @done
        compare cp_clip_right, cp_dot_x
        bmi @done
        compare cp_dot_y, cp_clip_top
        bmi @done
        compare cp_clip_bottom, cp_dot_y
@done:  rts

; Outputs: cp_bitmap_cell and Y = the dot's byte; X = its index into cp_bitmap_masks.
cp_bitmap_locate:
        lda cp_dot_y
        lsr a
        lsr a
        lsr a
        tay
        lda cp_dot_x
        bit cp_bitmap_mode
        bmi @multicolor
        and #7
        tax
        eor cp_dot_x
        clc
        adc row_low,y
        sta cp_bitmap_cell
        lda cp_dot_x+1
@high:  adc row_high,y
        adc cp_bitmap_page
        sta cp_bitmap_cell+1
        lda cp_dot_y
        and #7
        tay
        rts
@multicolor:
        and #3
        clc
        adc #MULTICOLOR_MASKS
        tax
        lda cp_dot_x
        and #<~3
        asl a
        sta cp_bitmap_cell
        lda #0
        rol a
        sta cp_bitmap_cell+1
        lda cp_bitmap_cell
        adc row_low,y
        sta cp_bitmap_cell
        lda cp_bitmap_cell+1
        jmp @high

        .rodata
whole_bitmap:
        .word 0, 0, 319, 199
        .byte 1
cp_bitmap_patterns:
        .byte $00, $55, $aa, $ff
cp_bitmap_masks:
        .byte $80, $40, $20, $10, $08, $04, $02, $01, 0
        .byte $c0, $30, $0c, $03, 0
row_low:
.repeat 25, row
        .byte <(row * 320)
.endrepeat
row_high:
.repeat 25, row
        .byte >(row * 320)
.endrepeat
