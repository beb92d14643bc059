; Draws framed boxes on a character screen.
; Cycles: 8,526 for 20x10 cells

.include "kit/text.inc"

.data
; The screen codes of a box's parts, row by row. These are the character ROM's lines.
cp_text_frame:
        .byte $70, $40, $6e
        .byte $5d, $20, $5d
        .byte $6d, $40, $7d

.bss
inner_width:  .res 1
inner_height: .res 1
part:         .res 1

.code

; cp_text_box: draw a box of X columns and Y rows, both at least 2, from the cursor on. The cursor
; stays.
; Clobbers: A, X, Y
cp_text_box:
        cpx #2
        bcc @done
        cpy #2
        bcc @done
        dex
        dex
        stx inner_width
        dey
        dey
        sty inner_height
        lda cp_text_row
        pha
        lda #0
        sta part
        ldy #1
        jsr band
        ldy inner_height
        jsr band
        ldy #1
        jsr band
        pla
        sta cp_text_row
@done:  rts

; Draws the next three parts, Y rows high, and moves the cursor below them.
band:   sty height
        lda cp_text_column
        pha
        ldx #1
        jsr piece
        ldx inner_width
        jsr piece
        ldx #1
        jsr piece
        pla
        sta cp_text_column
        lda height
        clc
        adc cp_text_row
        bcc :+
        lda #$ff
:       sta cp_text_row
        rts

; Draws the next part, X columns wide, and moves the cursor past it.
piece:  txa
        pha
        ldy part
        inc part
        lda cp_text_frame,y
        ldy #0
height = * - 1
        jsr cp_text_fill
        pla
        clc
        adc cp_text_column
        bcc :+
        lda #$ff
:       sta cp_text_column
        rts
