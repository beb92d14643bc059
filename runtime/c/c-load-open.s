; The loader's cp_open and cp_get for cc65.

.include "c/wrap.inc"

.import cp_open, cp_get, cp_c_loader_status, negax

.code

function cp_open
        jsr cp_open
        jmp cp_c_loader_status

function cp_get
        ldx #0
        jsr cp_get
        bcs :+
        rts
:       jmp negax
