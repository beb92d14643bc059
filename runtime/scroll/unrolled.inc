; Part of scroller.inc: moving cells at 9 cycles each. The rows are unrolled and the columns loop.
; There are slots for the highest window; a lower one enters them further on.

ROW = SCREEN_COLUMNS

; The last of `count` slots moves a cell from `from` to `to`. Each slot before it is a stride
; further on.
.macro slots count, from, from_stride, from_index, to, to_stride, to_index
    .repeat count, slot
        lda a:.loword(from + (count - 1 - slot) * from_stride),from_index
        sta a:.loword(to + (count - 1 - slot) * to_stride),to_index
    .endrepeat
.endmacro

; Copies the columns left of X to those left of Y, until Y is `stop`.
.macro screen_copy from, to, loop, stop
        .local done
        slots SCREEN_ROWS - (AXES = CP_SCROLL_V), from + CORNER, ROW, x, to + CORNER, ROW, y
loop:   dex
        dey
        cpy #0
stop = * - 1
        beq done
    .if BOTH
        jmp (table)
    .else
        jmp .loword(loop - SLOT_SIZE * (ROWS - VERTICAL))
    .endif
done:   rts
.endmacro

; Runs a screen_copy. A step up or down leaves one row out.
.macro run_copy loop
    .if BOTH
        lda step_y
        lsr
        lda #<(loop - SLOT_SIZE * ROWS)
        bcc :+
        adc #SLOT_SIZE - 1
:       sta table
        lda #>(loop - SLOT_SIZE * ROWS)
        adc #0
        sta table + 1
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
        lda first_column
        sta copy_a_stop
        sta copy_b_stop
        lda cp_scroll_front_page
        cmp #>cp_scroll_screen_a
        bne @from_b
        run_copy copy_a
@from_b:
        run_copy copy_b

        screen_copy cp_scroll_screen_a, cp_scroll_screen_b, copy_a, copy_a_stop
        screen_copy cp_scroll_screen_b, cp_scroll_screen_a, copy_b, copy_b_stop

.if HORIZONTAL
; Writes the strip of characters to the back screen.
put_column:
        edge_column
        lda cp_scroll_front_page
        cmp #>cp_scroll_screen_a
        bne :+
        jmp .loword(@end_b - SLOT_SIZE * ROWS)
:       jmp .loword(@end_a - SLOT_SIZE * ROWS)
        slots SCREEN_ROWS, strip, 1, x, cp_scroll_screen_a + CORNER, ROW, y
@end_a: rts
        slots SCREEN_ROWS, strip, 1, x, cp_scroll_screen_b + CORNER, ROW, y
@end_b: rts
.endif

.if COLOR
    .include "scroll/unrolled-color.inc"
.endif
