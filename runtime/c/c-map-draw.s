; Drawing a map for cc65.

.include "cp_map.inc"

.import popa, popax, cp_map_pop_position
.export _cp_map_draw

.code
_cp_map_draw:
        sta cp_map_draw_rows
        jsr popa
        sta cp_map_draw_columns
        jsr popax
        sta cp_map_draw_screen
        stx cp_map_draw_screen + 1
        jsr cp_map_pop_position
        jmp cp_map_draw
