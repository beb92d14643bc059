; Counters of decimal digits, for scores and lives.
; Cycles: up to 947 to add or subtract, on six digits
;
; A digit takes a byte, so no routine needs decimal mode, which an interrupt would inherit.

.include "cp_decimal.inc"
.include "kit/kit.inc"

counter = cp_kit_scratch
other   = cp_kit_scratch + 2

.bss
address: .res 2
last:    .res 1                         ; the index of the lowest digit

.code

; cp_decimal_use: choose the counter. A, X = low and high address; Y = its digits, 1 to 127.
cp_decimal_use:
        sta address
        stx address + 1
        dey
        sty last
        rts

; cp_decimal_set, cp_decimal_add: A, X = low and high byte of a binary number.
; Outputs:  C set if the result did not fit, and is all nines
; Clobbers: A, X, Y
cp_decimal_set:
        pha
        jsr point
        lda #0
        jsr fill
        pla
cp_decimal_add:
        jsr begin
@digit: lda (counter),y
        dex
        bmi @carry
        adc cp_decimal_digits,x
@store: cmp #10
        bcc :+
        sbc #10
:       sta (counter),y
        dey
        bpl @digit
        lda #9
        bne finish
@carry: bcc done
        adc #0
        bcc @store

; cp_decimal_subtract: A, X = low and high byte of a binary number.
; Outputs:  C set if the counter was less, and is now 0
; Clobbers: A, X, Y
cp_decimal_subtract:
        jsr begin
        sec
@digit: lda (counter),y
        dex
        bmi @borrow
        sbc cp_decimal_digits,x
@store: bcs :+
        adc #10
        clc
:       sta (counter),y
        dey
        bpl @digit
        rol
        eor #1
        lsr
        lda #0
        beq finish
@borrow:
        sbc #0
        jmp @store

; Fills the counter with A if C is set or the number has digits left, before X, that are not 0.
finish: bcs saturate
@left:  dex
        bmi done
        ldy cp_decimal_digits,x
        beq @left
saturate:
        ldy last
fill:   sta (counter),y
        dey
        bpl fill
        sec
done:   rts

; cp_decimal_is_zero: sets Z if the counter is 0. Clobbers A, Y.
cp_decimal_is_zero:
        jsr point
        lda #0
@digit: ora (counter),y
        dey
        bpl @digit
        tay
        rts

; cp_decimal_compare: A, X = the address of another counter of the same length.
; Outputs:  C and Z as from comparing the chosen one with that one
; Clobbers: A, Y
cp_decimal_compare:
        sta other
        stx other + 1
        jsr point
        ldy #$ff
@digit: iny
        lda (counter),y
        cmp (other),y
        bne done
        cpy last
        bne @digit
        rts

; Splits A, X. Returns X past its digits, Y at the counter's lowest, and C clear.
begin:  jsr cp_decimal_split
        ldx #CP_WORD_DIGITS
point:  lda address
        sta counter
        lda address + 1
        sta counter + 1
        ldy last
        clc
        rts
