; The current map: its facts, reading and writing its tiles, and drawing it.
; See docs/runtime/scroll.md.

.ifndef CP_MAP_MULTICOLOR

CP_MAP_HIRES      = $00                 ; values of cp_map_mode
CP_MAP_MULTICOLOR = $10
CP_MAP_ECM        = $40

.global cp_map_use, cp_map_rom_glyphs, cp_map_show

; The facts, which cp_map_use sets. First words:
.global cp_map_cells, cp_map_tiles, cp_map_charset                      ; the planes' addresses
.global cp_map_color, cp_map_materials, cp_map_objects, cp_map_anims    ; the same, or 0 for none
.global cp_map_width, cp_map_height                                     ; in tiles
.global cp_map_columns, cp_map_rows                                     ; in characters
.global cp_map_tile_count
; Then bytes:
.global cp_map_tile_width, cp_map_tile_height                           ; in characters
.global cp_map_mode, cp_map_backgrounds                                 ; the latter $D021 to $D024
.global cp_map_fixed_color                                              ; or the commonest colour
.global cp_map_blank, cp_map_blank_color                                ; a cell of plain background

.global cp_map_locate, cp_map_tile, cp_map_material
.global cp_map_x, cp_map_y, cp_map_tile_x, cp_map_tile_y, cp_map_sub_x, cp_map_sub_y
.globalzp cp_map_cell

.global cp_map_draw, cp_map_draw_screen, cp_map_draw_columns, cp_map_draw_rows

.endif
