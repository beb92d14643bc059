; Multiplies signed 12.4 numbers.
; Cycles: up to 816

.include "kit/fixed.inc"

.code

; cp_fixed_multiply: the product, rounded towards 0. It is quicker if A, X is below 16.0.
; Inputs:   A, X = low and high byte of one factor; cp_fixed_operand, which is kept
; Outputs:  A, X; C set if it did not fit, and is the greatest of its sign
; Clobbers: Y
cp_fixed_multiply:
        jsr cp_fixed_split
        lda first
        jsr cp_fixed_times
        lda below
        sta first
        lda first + 1
        beq @short
        jsr cp_fixed_times
        lda sum + 1
        bne @overflow
        ldx below
        lda sum
@scale: cmp #8
        bcs @overflow
        stx below
.repeat 4
        asl first
        rol below
        rol
.endrepeat
        tax
        lda below
        jmp cp_fixed_join
@short: ldx sum
        lda sum + 1
        jmp @scale
@overflow:
        jmp cp_fixed_overflow
