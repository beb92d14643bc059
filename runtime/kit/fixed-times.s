; Multiplies a word by a byte, for the other fixed-point modules.

.include "kit/fixed.inc"

.code

; cp_fixed_times: A * `second` + `sum` goes to `sum` (the high 16 bits) and `below`.
; Clobbers: A, X, Y
cp_fixed_times:
        lsr
        sta below
        lda sum + 1
        ldy #8
@bit:   bcc @shift
        tax
        lda sum
        clc
        adc second
        sta sum
        txa
        adc second + 1
@shift: ror
        ror sum
        ror below
        dey
        bne @bit
        sta sum + 1
        rts
