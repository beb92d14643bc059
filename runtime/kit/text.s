; A cursor on a character screen, and single characters.
; Cycles: 156 for a character

.include "hardware.inc"
.include "kit/text.inc"

.data
cp_text_page:      .byte >$0400
cp_text_twin_page: .byte 0              ; a second screen that gets the same, or 0
cp_text_column:    .byte 0
cp_text_row:       .byte 0
cp_text_color:     .byte 1
cp_text_font:      .byte 0              ; added to the codes of text and digits

.code

; cp_text_at: put the cursor at column X, row Y. Keeps all registers.
cp_text_at:
        stx cp_text_column
        sty cp_text_row
        rts

; cp_text_put: write the screen code A and step on. Clobbers A, Y.
cp_text_put:
        pha
        jsr cp_text_locate
        pla
        jsr cp_text_store
        sty cp_text_column
        rts

; cp_text_store: write the screen code A at column Y of the located row, and step Y on, unless
; that is off the screen. Clobbers A.
cp_text_store:
        cpy #COLUMNS
width = * - 1
        bcs @done
        sta (screen),y
        sta (twin),y
        lda cp_text_color
        bmi :+
        sta (colors),y
:       iny
@done:  rts

; cp_text_locate: get ready to store in the cursor's row. Returns its column in Y. Clobbers A.
cp_text_locate:
        ldy #0
        lda cp_text_row
        cmp #ROWS
        bcs @done
        sty colors + 1
        asl
        asl
        adc cp_text_row
        asl
        asl
        rol colors + 1
        asl
        rol colors + 1
        sta screen
        sta twin
        sta colors
        lda colors + 1
        tay
        adc cp_text_page
        sta screen + 1
        sta twin + 1
        tya
        adc #>COLOR_RAM
        sta colors + 1
        lda cp_text_twin_page
        beq :+
        tya
        adc cp_text_twin_page
        sta twin + 1
:       ldy #COLUMNS
@done:  sty width
        ldy cp_text_column
        rts
