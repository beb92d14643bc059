; Fills for cc65.

.include "cp_text.inc"
.include "c/wrap.inc"

as_they_are cp_text_clear

.code

function cp_text_fill
        pha
        jsr popax
        tay
        pla
        jmp cp_text_fill
