; The current map for cc65.

.include "cp_map.inc"

.export _cp_map_use := cp_map_use
.export _cp_map_width := cp_map_width
.export _cp_map_height := cp_map_height
.export _cp_map_columns := cp_map_columns
.export _cp_map_rows := cp_map_rows
.export _cp_map_tile_width := cp_map_tile_width
.export _cp_map_tile_height := cp_map_tile_height
.export _cp_map_mode := cp_map_mode
.export _cp_map_backgrounds := cp_map_backgrounds
.export _cp_map_cells := cp_map_cells
.export _cp_map_materials := cp_map_materials
.export _cp_map_charset := cp_map_charset
.export _cp_map_objects := cp_map_objects
.export _cp_map_anims := cp_map_anims
