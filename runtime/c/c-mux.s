; The multiplexer for cc65.

.include "cp_sprites.inc"

.import popa
.export _cp_mux_install := cp_mux_install
.export _cp_mux_update := cp_mux_update
.export _cp_mux_frame := cp_mux_frame
.export _cp_mux_init

.code

_cp_mux_init:
        tax
        jsr popa
        jmp cp_mux_init
