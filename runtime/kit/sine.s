; Sine and cosine as signed bytes. A turn has 256 steps.
; Cycles: 51

.include "cp_fixed.inc"

.export cp_sine_magnitude

.code

; cp_cosine, cp_sine: A = the angle. Return A = 128 times the value, kept within -127 to 127.
; Clobbers: Y. Keeps X.
cp_cosine:
        clc
        adc #CP_QUARTER_TURN
cp_sine:
        cmp #2 * CP_QUARTER_TURN
        bcs @negative
        jsr cp_sine_magnitude
        lsr
        rts
@negative:
        jsr cp_sine_magnitude
        lsr
        eor #$ff
        clc
        adc #1
        rts

; cp_sine_magnitude: A = an angle. Returns Y = its like in the first quarter, and A = its entry.
cp_sine_magnitude:
        and #2 * CP_QUARTER_TURN - 1
        cmp #CP_QUARTER_TURN
        bcc :+
        eor #2 * CP_QUARTER_TURN - 1
        adc #0
:       tay
        lda quarter,y
        rts

.rodata
; 256 times the sine, at most 255.
quarter:
        .byte   0,   6,  13,  19,  25,  31,  38,  44,  50,  56,  62,  68,  74,  80,  86,  92
        .byte  98, 104, 109, 115, 121, 126, 132, 137, 142, 147, 152, 157, 162, 167, 172, 177
        .byte 181, 185, 190, 194, 198, 202, 206, 209, 213, 216, 220, 223, 226, 229, 231, 234
        .byte 237, 239, 241, 243, 245, 247, 248, 250, 251, 252, 253, 254, 255, 255, 255, 255
        .byte 255
