; The loader's cp_run for cc65.

.include "c/wrap.inc"

.import cp_run, cp_c_loader_status

.code

function cp_run
        jsr cp_run
        jmp cp_c_loader_status
