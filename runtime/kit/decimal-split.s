; Splits a word into decimal digits.
; Cycles: see docs/figures.md

.include "cp_decimal.inc"
.include "kit/kit.inc"

low = cp_kit_scratch + 6

.bss
cp_decimal_digits: .res CP_WORD_DIGITS

.code

; cp_decimal_split: A, X = low and high byte. Fills cp_decimal_digits, the highest first.
; Clobbers: A, X, Y
cp_decimal_split:
        sta low
        ldy #0
@place: lda #0
        sta cp_decimal_digits,y
@count: lda low
        cmp powers_low,y
        txa
        sbc powers_high,y
        bcc @next
        tax
        lda low
        sbc powers_low,y
        sta low
        lda cp_decimal_digits,y
        clc
        adc #1
        sta cp_decimal_digits,y
        bcc @count
@next:  iny
        cpy #CP_WORD_DIGITS - 1
        bcc @place
        lda low
        sta cp_decimal_digits,y
        rts

.rodata
powers_low:  .lobytes 10000, 1000, 100, 10
powers_high: .hibytes 10000, 1000, 100, 10
