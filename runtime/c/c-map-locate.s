; Tiles and materials by position for cc65.

.include "cp_map.inc"

.import popax
.export _cp_map_tile, _cp_map_material, cp_map_pop_position

.code
_cp_map_tile:
        jsr take_position
        jsr cp_map_tile
        jmp result

_cp_map_material:
        jsr take_position
        jsr cp_map_material
result: ldx #0
        bcc :+
        dex
        txa
:       rts

; Pops cp_map_y and cp_map_x from the C stack.
cp_map_pop_position:
        jsr popax
take_position:
        sta cp_map_y
        stx cp_map_y + 1
        jsr popax
        sta cp_map_x
        stx cp_map_x + 1
        rts
