; Printed numbers for cc65.

.include "cp_text.inc"
.include "c/wrap.inc"

as_they_are cp_text_pad

.code

function cp_text_number
        sta tmp1
        jsr popax
        ldy tmp1
        jmp cp_text_number

function cp_text_decimal
        sta tmp1
        jsr popax
        ldy tmp1
        jmp cp_text_decimal
