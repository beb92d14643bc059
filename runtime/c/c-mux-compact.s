; The compact multiplexer for cc65.

.include "cp_sprites.inc"

.import popa
.export _cp_mux_compact_install := cp_mux_compact_install
.export _cp_mux_compact_update := cp_mux_compact_update
.export _cp_mux_compact_frame := cp_mux_compact_frame
.export _cp_mux_compact_init

.code

_cp_mux_compact_init:
        tax
        jsr popa
        jmp cp_mux_compact_init
