; Part of scroller.inc: moving cells in little code, a row at a time, at 14 or 15 cycles each.

ROW = SCREEN_COLUMNS

.bss
cell_count: .res 1                      ; in a row
row_stride: .res 2
.code

; Copies the columns from first_column up to A, shifted by the step, to the back screen.
copy_columns:
        sec
        sbc first_column
        sta cell_count
        clc
        lda first_column
        adc #<CORNER
        sta from
        sta to
        lda #>CORNER
        adc cp_scroll_front_page
        sta from + 1
        sec
        sbc cp_scroll_front_page
        ora cp_scroll_back_page
        sta to + 1
        ldx #<(ROWS - VERTICAL)
.if VERTICAL
        lda step_y
    .if BOTH
        bne :+
        inx
        bne move_rows_down
:
    .endif
        bmi @downwards
        ldy #0
        beq :+
@downwards:
        ldy #to - from
:       lda #ROW
        jsr add_to_address
.endif
        ; falls through

; Moves X rows of cell_count cells from `from` + step_x to `to`, the top one first.
move_rows_down:
        lda #ROW
; The same, with the signed A bytes from one row to the next.
move_rows:
        sta row_stride
        ora #$7f
        bmi :+
        lda #0
:       sta row_stride + 1
        cpx #0
        beq moved
        lda cell_count
        sta first_index
.if HORIZONTAL .and COLOR
        ; Y counts towards 0, from below if cells move left, so that each is read in time.
        ldy #OPCODE_DEY
        sty count_cell
        ldy step_x
        dey
        bne @rightwards
        ldy #OPCODE_INY
        sty count_cell
        eor #$ff
        tay
        iny
        sty first_index
        dec from + 1
        dec to + 1
        lda cell_count
        bne @bias
@rightwards:
.endif
        lda #<-1
@bias:  jsr add_to_both
.if HORIZONTAL
        ldy #0
        lda step_x
        jsr add_to_address
.endif
next_row:
        ldy #0
first_index = * - 1
next_cell:
        lda $ffff,y
from = * - 2
        sta $ffff,y
to = * - 2
count_cell:
        dey
        bne next_cell
    .repeat 2, which
        clc
        lda from + 3 * which
        adc row_stride
        sta from + 3 * which
        lda from + 3 * which + 1
        adc row_stride + 1
        sta from + 3 * which + 1
    .endrepeat
        dex
        bne next_row
moved:  rts

; Adds the signed A to `from` and `to`. Keeps X.
add_to_both:
        pha
        ldy #to - from
        jsr add_to_address
        pla
        ldy #0
; Adds the signed A to the word at `from` + Y. Keeps X.
add_to_address:
        cmp #$80
        php
        clc
        adc from,y
        sta from,y
        lda #0
        adc from + 1,y
        plp
        bcc :+
        sbc #1
:       sta from + 1,y
        rts

; Pops `rows` cells down column Y, from the row at `table`.
.macro pop_cells rows
        ldx #<rows
        beq :+++
:       pla
        sta (table),y
        tya
        clc
        adc #ROW
        tay
        bcc :+
        inc table + 1
:       dex
        bne :--
:
.endmacro

.macro put_characters
        lda #<CORNER
        sta table
        lda cp_scroll_back_page
        ora #>CORNER
        sta table + 1
        pop_cells ROWS
        rts
.endmacro

.if COLOR

COLORS = COLOR_RAM + CORNER
LOWER  = COLORS + UPPER_ROWS * ROW

    .if VERTICAL
; When the picture moves down, the upper band's last row waits here for the lower band.
.bss
seam:   .res SCREEN_COLUMNS
.code
    .endif

.macro shift_upper
    .if VERTICAL
        ldx #<(COLUMNS - 1)
:       lda .loword(LOWER - ROW),x
        sta seam,x
        dex
        bpl :-
    .endif
        ldy #0
        jsr shift_band
.endmacro

.macro shift_lower
        ldy #1
        jsr shift_band
    .if VERTICAL
        ldy #SEAM_MOVE
        bit step_y
        bpl :+
        jsr run_move
:
    .endif
.endmacro

.macro put_band first, rows
        .local done
    .if BOTH
        lda step_x
        beq done
    .endif
        lda #<first
        sta table
        lda #>first
        sta table + 1
        ldx edge + AXIS_X
        ldy place_low,x
        pop_cells rows
done:
.endmacro

.macro put_upper
        put_band COLORS, UPPER_ROWS
.endmacro

.macro put_lower
        put_band LOWER, LOWER_ROWS
.endmacro

; Shifts band Y by the step.
shift_band:
    .if VERTICAL
        lda step_y
        and #3
        asl
        sty table
        ora table
        tay
    .else
        lda step_x                      ; 0 while the window is first drawn
        bne run_move
        rts
    .endif
run_move:
        lda move_from_low,y
        sta from
        lda move_from_high,y
        sta from + 1
        lda move_to_low,y
        sta to
        lda move_to_high,y
        sta to + 1
        ldx move_row_counts,y
        lda move_strides,y
        pha
        lda #<COLUMNS
        sta cell_count
    .if HORIZONTAL
        lda step_x
        beq @move
        dec cell_count
        cmp #1
        beq @move
        lda #1
        jsr add_to_both
    .endif
@move:  pla
        jmp move_rows

; The moves of the two bands when step_y is 0 and 1, of the seam, and of the bands when it is -1.
SEAM_MOVE = 4
    .if VERTICAL
        .define MOVE_FROM COLORS, LOWER, COLORS + ROW, LOWER + ROW, seam, 0, LOWER - 2 * ROW, COLORS + (ROWS - 2) * ROW
        .define MOVE_TO   COLORS, LOWER, COLORS, LOWER, LOWER, 0, LOWER - ROW, COLORS + (ROWS - 1) * ROW
        .define MOVE_ROWS UPPER_ROWS, LOWER_ROWS, UPPER_ROWS, LOWER_ROWS - 1, 1, 0, UPPER_ROWS - 1, LOWER_ROWS - 1
        .define MOVE_STRIDES ROW, ROW, ROW, ROW, ROW, 0, -ROW, -ROW
    .else
        .define MOVE_FROM COLORS, LOWER
        .define MOVE_TO   COLORS, LOWER
        .define MOVE_ROWS UPPER_ROWS, LOWER_ROWS
        .define MOVE_STRIDES ROW, ROW
    .endif
.rodata
move_from_low:   .lobytes MOVE_FROM
move_from_high:  .hibytes MOVE_FROM
move_to_low:     .lobytes MOVE_TO
move_to_high:    .hibytes MOVE_TO
move_row_counts: .lobytes MOVE_ROWS
move_strides:    .lobytes MOVE_STRIDES
.code

.endif
