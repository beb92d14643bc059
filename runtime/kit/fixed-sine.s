; A length times the sine or cosine of an angle.
; Cycles: up to 468

.include "kit/fixed.inc"

.import cp_sine_magnitude

FIRST_WHOLE = 62                        ; from this angle on, 256 times the sine rounds to 256

.code

; cp_fixed_cosine, cp_fixed_sine
; Inputs:   A = the angle; cp_fixed_operand = the signed length, which is kept
; Outputs:  A, X = low and high byte, in the length's unit
; Clobbers: Y
cp_fixed_cosine:
        clc
        adc #CP_QUARTER_TURN
cp_fixed_sine:
        tax
        jsr cp_fixed_split_operand
        txa
        jsr cp_sine_magnitude
        cpy #FIRST_WHOLE
        bcs @whole
        ldx #$80                        ; rounds to the nearest
        stx sum
        jsr cp_fixed_times
        lda sum
        ldx sum + 1
        jmp cp_fixed_join
@whole: lda second
        ldx second + 1
        jmp cp_fixed_join
