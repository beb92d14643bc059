; The loader's cp_map and cp_unmap for cc65.

.include "c/wrap.inc"

.import cp_map, cp_unmap, cp_c_loader_status

as_they_are cp_unmap

.code

function cp_map
        jsr cp_map
        jmp cp_c_loader_status
