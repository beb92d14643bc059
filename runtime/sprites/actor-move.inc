; Adds the speed of actor X to its position on one axis. C must be clear. Clobbers A.

.macro move_axis low, high, speed_low, speed_high
        lda low,x
        adc speed_low,x
        sta low,x
        lda high,x
        adc speed_high,x
        sta high,x
.endmacro
