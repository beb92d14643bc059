; Showing a drawn map for cc65.

.include "cp_map.inc"

.export _cp_map_show

.code
_cp_map_show:
        txa
        jmp cp_map_show
