; Fixed-point division for cc65.

.include "cp_fixed.inc"
.include "c/wrap.inc"

.code

function cp_fixed_divide
        sta cp_fixed_operand
        stx cp_fixed_operand + 1
        jsr popax
        jmp cp_fixed_divide
