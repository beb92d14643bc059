; Fills rectangles on a character screen.
; Cycles: 10 a cell for each screen, and for colour

.include "kit/text.inc"

height = spare
last   = spare + 1                      ; the width less 1

; Cuts the length in A to what is left from `start` to `size`, or goes to `nothing`.
.macro clip start, size, length, nothing
        .local fits
        sta length
        lda #size
        sec
        sbc start
        bcc nothing
        cmp length
        bcc fits
        lda length
fits:   sta length
        cmp #0
        beq nothing
.endmacro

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
        sta value
        tya
        clip cp_text_row, ROWS, height, done
        txa
        clip cp_text_column, COLUMNS, last, done
        dec last
        jsr cp_text_locate
        ldx screen + 1
        jsr fill
        ldx twin + 1
        cpx screen + 1
        beq :+
        jsr fill
:       lda cp_text_color
        bmi done
        sta value
        ldx colors + 1

; Fills the rectangle whose first row starts in page X.
fill:   lda screen
        clc
        adc cp_text_column
        sta target
        txa
        adc #0
        sta target + 1
        ldx height
row:    ldy last
        lda #0
value = * - 1
cell:   sta $ffff,y
target = * - 2
        dey
        bpl cell
        lda target
        clc
        adc #COLUMNS
        sta target
        bcc :+
        inc target + 1
:       dex
        bne row
done:   rts
