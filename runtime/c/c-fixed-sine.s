; Scaled sines for cc65.

.include "cp_fixed.inc"
.include "c/wrap.inc"

.code

function cp_fixed_cosine
        clc
        adc #CP_QUARTER_TURN
function cp_fixed_sine
        pha
        jsr popax
        sta cp_fixed_operand
        stx cp_fixed_operand + 1
        pla
        jmp cp_fixed_sine
