; The loader's cp_save for cc65.

.include "c/wrap.inc"

.import cp_save, cp_c_loader_status

.code

function cp_save
        jsr cp_save
        jmp cp_c_loader_status
