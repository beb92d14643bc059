; Changing a tile for cc65.

.include "cp_scroll.inc"

.import cp_map_pop_position
.export _cp_scroll_set_tile

.code
_cp_scroll_set_tile:
        pha
        jsr cp_map_pop_position
        pla
        jmp cp_scroll_set_tile
