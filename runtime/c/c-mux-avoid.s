; The multiplexer's quiet lines for cc65.

.include "cp_sprites.inc"

.import popa
.export _cp_mux_avoid

.code

_cp_mux_avoid:
        tax
        jsr popa
        jmp cp_mux_avoid
