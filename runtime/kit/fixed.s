; The second operand of fixed-point sums, and their signs.

.include "kit/fixed.inc"

.bss
cp_fixed_operand: .res 2

.code

; cp_fixed_split: set `first`, `second` and `sign` from A, X and cp_fixed_operand, and clear `sum`.
cp_fixed_split:
        sta first
        stx first + 1
        txa
        bpl cp_fixed_split_operand
        negate first, first + 1

; cp_fixed_split_operand: the same without `first`. Bit 7 of X is the other sign.
cp_fixed_split_operand:
        txa
        eor cp_fixed_operand + 1
        sta sign
        lda #0
        sta sum
        sta sum + 1
        lda cp_fixed_operand
        sta second
        lda cp_fixed_operand + 1
        sta second + 1
        bpl :+
        negate second, second + 1
:       rts

; cp_fixed_overflow: return the greatest number of that sign in A, X, with C set.
cp_fixed_overflow:
        lda #$ff
        ldx #$7f
        jsr cp_fixed_join
        sec
        rts

; cp_fixed_join: give the magnitude in A, X its sign, and clear C.
cp_fixed_join:
        bit sign
        bpl @done
        eor #$ff
        clc
        adc #1
        tay
        txa
        eor #$ff
        adc #0
        tax
        tya
@done:  clc
        rts
