; Lines on a bitmap.
; Cycles: 29 a pixel on flat hires lines, else about 90
;
; Bresenham's algorithm, from the left end. Three loops draw the same pixels: one that clips each,
; one for any line that needs no clipping, and in line-cells.inc one for whole cells of a flat
; hires line.

        .include "opcodes.inc"
        .include "bitmap/bitmap.inc"

FIRST_ROW_DOWN = $78                    ; Y steps out of a cell by turning negative, either way

pixels  = cp_bitmap_other               ; still to draw: the low byte, 0 for 256
error   = cp_bitmap_other+1

        .bss
major:       .res 2                     ; the longer of the distances in X and in Y
minor:       .res 2
more_pixels: .res 1                     ; in 256s
error_high:  .res 1
rises:       .res 1                     ; these two are true in bit 7
steep:       .res 1
first_mask:  .res 1
takes_cells: .res 1                     ; true in bit 7

        .code
; cp_bitmap_line: draw from one point to the other, both included.
; Clobbers: A, X, Y
cp_bitmap_line:
        move cp_dot_x, cp_bitmap_x2
        move cp_dot_y, cp_bitmap_y2
        jsr cp_bitmap_is_hidden
        tay
        subtract minor, cp_bitmap_y2, cp_bitmap_y
        sta rises
        subtract major, cp_bitmap_x2, cp_bitmap_x
        tax
        bmi @from_second
        jsr cp_bitmap_take_point
        jsr cp_bitmap_is_hidden
        jmp @measure
@from_second:
        jsr cp_bitmap_take_point
        jsr cp_bitmap_is_hidden
        pha
        move cp_dot_x, cp_bitmap_x2
        move cp_dot_y, cp_bitmap_y2
        lda rises
        eor #$80
        sta rises
        ldx #major - major
        jsr make_positive
        pla
@measure:
        sty steep
        ora steep
        pha                             ; bit 7: an end is clipped
        ldx #minor - major
        jsr make_positive
        compare major, minor
        sta steep
        bpl @flat
        ldx #1
:       lda major,x
        ldy minor,x
        sta minor,x
        tya
        sta major,x
        dex
        bpl :-
@flat:  lda major+1
        sta more_pixels
        lsr a
        sta error_high
        lda major
        ror a
        sta error
        ldx major
        inx
        stx pixels
        pla
        bmi clipped
        jmp unclipped

make_positive:
        lda major+1,x
        bpl @done
        sec
        lda #0
        sbc major,x
        sta major,x
        lda #0
        sbc major+1,x
        sta major+1,x
@done:  rts

clipped:
        jsr cp_bitmap_dot
        dec pixels
        bne :+
        dec more_pixels
        bpl :+
        rts
:       sec
        lda error
        sbc minor
        sta error
        lda error_high
        sbc minor+1
        sta error_high
        bmi @diagonal
        bit steep
        bmi @step_y
        increment cp_dot_x
        jmp clipped
@diagonal:
        jsr raise_error
        increment cp_dot_x
@step_y:
        bit rises
        bmi @up
        increment cp_dot_y
        jmp clipped
@up:    decrement cp_dot_y
        jmp clipped

raise_error:
        clc
        lda error
        adc major
        sta error
        lda error_high
        adc major+1
        sta error_high
        rts

; Sets next_row up, and loads the opcode that steps Y.
.macro head_for distance, row, opcode
        lda #<(distance)
        sta row_low
        lda #>(distance)
        sta row_high
        lda #row
        sta first_row
        lda #opcode
.endmacro

unclipped:
        jsr cp_bitmap_locate
        bit rises
        bpl @falls
        head_for -320, 7, OPCODE_DEY
        bne :+
@falls:
        sec
        lda cp_bitmap_cell
        sbc #FIRST_ROW_DOWN
        sta cp_bitmap_cell
        lda cp_bitmap_cell+1
        sbc #0
        sta cp_bitmap_cell+1
        tya
        ora #FIRST_ROW_DOWN
        tay
        head_for 320, FIRST_ROW_DOWN, OPCODE_INY
:       sta y_step
        sta y_step_too
        lda #0
        bit cp_bitmap_mode
        bpl :+
        lda #MULTICOLOR_MASKS
:       sta first_mask
        jsr may_take_cells
        txa
        beq cell_start

pixel:  paint cp_bitmap_masks, x
        dec pixels
        beq maybe_done
step:   sec
        lda error
        sbc minor
        sta error
        bcc borrow
straight:
        bit steep
        bpl step_x
y_step: dey
        bpl pixel
        jsr next_row
        jmp pixel
borrow: dec error_high
        bpl straight
        jsr raise_error
y_step_too:
        dey
        bpl step_x
        jsr next_row
step_x: inx
        lda cp_bitmap_masks,x
        bne pixel
        next_cell
        ldx first_mask
cell_start:
        bit takes_cells
        bpl pixel
        jsr draw_cells
        ldx #0
        bcs pixel
        rts
maybe_done:
        dec more_pixels
        bpl step
        rts

; Steps to the cell above or below. Keeps X, and clears C.
next_row:
        clc
        lda cp_bitmap_cell
row_low = * + 1
        adc #0
        sta cp_bitmap_cell
        lda cp_bitmap_cell+1
row_high = * + 1
        adc #0
        sta cp_bitmap_cell+1
first_row = * + 1
        ldy #0
        clc
        rts

        .include "bitmap/line-cells.inc"
