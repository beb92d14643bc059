; Prints numbers and decimal counters on a character screen.
; Cycles: up to 1,193

.include "cp_decimal.inc"
.include "kit/text.inc"

DIGIT_0 = $30

zero_code = spare

.data
cp_text_pad: .byte DIGIT_0              ; the screen code of a leading zero

.code

; cp_text_number: A, X = low and high byte; Y = the least number of digits, 1 to 5.
; Clobbers: A, X, Y
cp_text_number:
        sty least
        jsr cp_decimal_split
        ldx #0
        ldy #CP_WORD_DIGITS
skip:   cpy #0
least = * - 1
        beq first
        lda cp_decimal_digits,x
        bne first
        inx
        dey
        cpy #1
        bne skip
first:  txa
        clc
        adc #<cp_decimal_digits
        ldx #>cp_decimal_digits
        bcc cp_text_decimal
        inx

; cp_text_decimal: A, X = low and high address of a counter; Y = its digits.
; Clobbers: A, X, Y
cp_text_decimal:
        sta digits
        stx digits + 1
        dey
        sty last
        lda cp_text_pad
        sta zero_code
        jsr cp_text_locate
        ldx #$ff
next:   inx
        lda $ffff,x
digits = * - 2
        bne digit
        cpx last
        beq digit
        lda zero_code
        jmp store
digit:  pha
        lda #DIGIT_0                    ; zeros no longer lead
        sta zero_code
        pla
        ora #DIGIT_0
store:  clc
        adc cp_text_font
        jsr cp_text_store
        cpx #0
last = * - 1
        bne next
        sty cp_text_column
        rts
