; Fills rectangles on a character screen.
; Cycles: see docs/figures.md

.include "kit/text.inc"

rows_left  = spare
end_column = spare + 1

.code

; cp_text_clear: fill the whole screen with the code A, and put the cursor at its top left.
cp_text_clear:
        ldx #0
        stx cp_text_column
        stx cp_text_row
        ldx #COLUMNS
        ldy #ROWS

; cp_text_fill: fill X columns and Y rows from the cursor on with the code A. The cursor stays.
; Clobbers: A, X, Y
cp_text_fill:
        sta code
        sty rows_left
        txa
        beq done
        tya
        beq done
        lda cp_text_column
        cmp #COLUMNS
        bcs done
        txa
        adc cp_text_column
        bcs :+
        cmp #COLUMNS
        bcc :++
:       lda #COLUMNS
:       sta end_column
        ldx cp_text_row
row:    lda cp_text_row
        cmp #ROWS
        bcs restore
        jsr cp_text_locate
        lda #0
code = * - 1
@cell:  sta (screen),y
        sta (twin),y
        iny
        cpy end_column
        bcc @cell
        lda cp_text_color
        bmi @next
        ldy cp_text_column
@color: sta (colors),y
        iny
        cpy end_column
        bcc @color
@next:  inc cp_text_row
        dec rows_left
        bne row
restore:
        stx cp_text_row
done:   rts
