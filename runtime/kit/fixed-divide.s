; Divides signed 12.4 numbers.
; Cycles: up to 1,009

.include "kit/fixed.inc"

remainder = sum

.code

; cp_fixed_divide: the quotient, rounded towards 0.
; Inputs:   A, X = low and high byte of the dividend; cp_fixed_operand = the divisor, which is kept
; Outputs:  A, X; C set if it did not fit or the divisor is 0, and is the greatest of its sign
; Clobbers: Y
cp_fixed_divide:
        jsr cp_fixed_split
        lda #0
        ldy #16
        jsr steps
        ldx first + 1
        cpx #>(2048)
        bcs @overflow
        ldy #4
        jsr steps
        lda first
        ldx first + 1
        jmp cp_fixed_join
@overflow:
        jmp cp_fixed_overflow

; Y steps of long division. The quotient enters `first` as the dividend leaves it.
; A is the remainder's low byte.
steps:  asl first
        rol first + 1
        rol
        rol remainder + 1
        tax
        cmp second
        lda remainder + 1
        sbc second + 1
        bcs @fits
        txa
        dey
        bne steps
        rts
@fits:  sta remainder + 1
        txa
        sbc second
        inc first
        dey
        bne steps
        rts
