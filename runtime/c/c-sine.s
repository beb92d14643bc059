; Sines for cc65.

.include "cp_fixed.inc"
.include "c/wrap.inc"

.code

function cp_cosine
        clc
        adc #CP_QUARTER_TURN
function cp_sine
        ldx #0
        jsr cp_sine
        bpl :+
        dex
:       rts
