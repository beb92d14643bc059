; The loader's cp_load_to for cc65.

.include "c/wrap.inc"

.import cp_load_to, cp_load_dst, cp_c_loader_status

.code

function cp_load_to
        sta cp_load_dst
        stx cp_load_dst + 1
        jsr popax
        jsr cp_load_to
        jmp cp_c_loader_status
