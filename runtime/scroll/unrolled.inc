; Part of scroller.inc: moving cells at 9 cycles each. The rows are unrolled and the columns loop.
; There are slots for the highest window; a lower one enters them further on.

ROW       = SCREEN_COLUMNS
MOVE_SIZE = 6                           ; a load and a store
POP_SIZE  = 4

; The last of `count` slots moves a cell from `from` to `to`. Each slot before it is `stride`
; further on.
.macro move_slots count, from, from_index, to, to_index, stride
    .repeat count, slot
        lda a:.loword(from + (count - 1 - slot) * stride),from_index
        sta a:.loword(to + (count - 1 - slot) * stride),to_index
    .endrepeat
.endmacro

; Pops cells down column Y of the rows that end before the address `end`.
.macro pop_slots count, end
    .repeat count, slot
        pla
        sta a:.loword(end - (count - slot) * ROW),y
    .endrepeat
.endmacro

.macro put_characters
        lda cp_scroll_back_page
        cmp #>cp_scroll_screen_a
        bne :+
        jmp .loword(put_a_end - POP_SIZE * ROWS)
:       jmp .loword(put_b_end - POP_SIZE * ROWS)
        pop_slots SCREEN_ROWS, cp_scroll_screen_a + CORNER + ROWS * ROW
put_a_end:
        rts
        pop_slots SCREEN_ROWS, cp_scroll_screen_b + CORNER + ROWS * ROW
put_b_end:
        rts
.endmacro

; Copies the columns left of X to those left of Y, until Y is `stop`.
.macro screen_copy from, to, loop, stop, entry
        move_slots SCREEN_ROWS - (1 - HORIZONTAL), from + CORNER, x, to + CORNER, y, ROW
loop:   dex
        dey
        cpy #0
stop = * - 1
        beq :+
        jmp .loword(loop - MOVE_SIZE * (ROWS - VERTICAL))
entry = * - 2
:       rts
.endmacro

; Runs a screen_copy. A step up or down leaves one row out.
.macro run_copy loop, stop, entry
        lda first_column
        sta stop
    .if BOTH
        lda step_y
        lsr
        lda #<(loop - MOVE_SIZE * ROWS)
        bcc :+
        adc #MOVE_SIZE - 1
:       sta entry
        lda #>(loop - MOVE_SIZE * ROWS)
        adc #0
        sta entry + 1
    .endif
        jmp loop
.endmacro

; Copies the columns from first_column up to A, shifted by the step, to the back screen.
copy_columns:
        tay
.if HORIZONTAL
        clc
        adc step_x
.endif
        tax
.if VERTICAL
        clc
        lda step_y
        beq @aimed
        bmi @downwards
        txa
        adc #ROW
        tax
        bne @aimed
@downwards:
        tya
        adc #ROW
        tay
        lda first_column
        adc #ROW
        sta first_column
@aimed:
.endif
        dec first_column
        lda cp_scroll_back_page
        cmp #>cp_scroll_screen_a
        beq @to_a
        run_copy copy_to_b, to_b_stop, to_b_entry
@to_a:  run_copy copy_to_a, to_a_stop, to_a_entry

        screen_copy cp_scroll_screen_a, cp_scroll_screen_b, copy_to_b, to_b_stop, to_b_entry
        screen_copy cp_scroll_screen_b, cp_scroll_screen_a, copy_to_a, to_a_stop, to_a_entry

.if COLOR
    .include "scroll/unrolled-color.inc"
.endif
