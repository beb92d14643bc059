; The loader's cp_load for cc65. The entry points come from the linker's configuration.

.include "c/wrap.inc"

.import cp_load
.export cp_c_loader_status

.code

function cp_load
        jsr cp_load

; Returns 0 if C is clear, else the error in A.
cp_c_loader_status:
        ldx #0
        bcs :+
        txa
:       rts
