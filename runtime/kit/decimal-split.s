; Splits a word into decimal digits.

.include "cp_decimal.inc"
.include "kit/kit.inc"

digit = cp_kit_scratch + 5              ; its bits push a marker out
low   = cp_kit_scratch + 6
high  = cp_kit_scratch + 7

.define WEIGHTS 40000, 20000, 10000, 8000, 4000, 2000, 1000, 800, 400, 200, 100, 80, 40, 20, 10
WEIGHT_200 = 9

.bss
cp_decimal_digits: .res CP_WORD_DIGITS

.code

; cp_decimal_split: A, X = low and high byte. Fills cp_decimal_digits, the highest first.
; Clobbers: A, X, Y
cp_decimal_split:
        sta low
        stx high
        txa
        bne @word
        sta cp_decimal_digits
        sta cp_decimal_digits + 1
        ldy #2
        ldx #WEIGHT_200
        lda #$100 >> 2
        bne @place
@word:  ldy #0
        ldx #0
        lda #$100 >> 3
@place: sta digit
@weigh: lda low
        cmp weights_low,x
        lda high
        sbc weights_high,x
        bcc @bit
        sta high
        lda low
        sbc weights_low,x
        sta low
        sec
@bit:   inx
        rol digit
        bcc @weigh
        lda digit
        sta cp_decimal_digits,y
        lda #$100 >> 4
        iny
        cpy #CP_WORD_DIGITS - 1
        bcc @place
        lda low
        sta cp_decimal_digits,y
        rts

.rodata
weights_low:  .lobytes WEIGHTS
weights_high: .hibytes WEIGHTS
