; The current map: copies a map's info plane to where the other map modules read it.

.include "scroll/map-tables.inc"

.zeropage
cp_map_pointer:     .res 2              ; scratch of the main program

.bss
; The head of the info plane, field for field.
info:
cp_map_cells:       .res 2
cp_map_tiles:       .res 2
cp_map_color:       .res 2              ; 0 if the colour is fixed
cp_map_materials:   .res 2              ; 0 if there are none
cp_map_charset:     .res 2
cp_map_width:       .res 2              ; in tiles
cp_map_height:      .res 2
cp_map_tile_count:  .res 2
cp_map_tile_width:  .res 1              ; in characters
cp_map_tile_height: .res 1
cp_map_mode:        .res 1
cp_map_backgrounds: .res 4
cp_map_fixed_color: .res 1
cp_map_blank:       .res 1
cp_map_blank_color: .res 1
cp_map_flags:       .res 2
cp_map_objects:     .res 2              ; 0 if there are none
cp_map_anims:       .res 2              ; the same
cp_map_columns:     .res 2              ; the map's size in characters
cp_map_rows:        .res 2
cp_map_across_low:  .res MAX_TILE_SIZE
cp_map_across_high: .res MAX_TILE_SIZE
cp_map_down_low:    .res MAX_TILE_SIZE
cp_map_down_high:   .res MAX_TILE_SIZE
.assert * - info = INFO_HEAD_SIZE, error, "the fields must fill the head"

cp_map_info:        .res 2              ; the plane's address

.code

; cp_map_use: make a map the current one. Call it again after loading another in its place.
; Inputs:   A, X = low and high address of the map's info plane
; Clobbers: A, Y
cp_map_use:
        sta cp_map_info
        stx cp_map_info + 1
        sta cp_map_pointer
        stx cp_map_pointer + 1
        ldy #INFO_HEAD_SIZE - 1
@copy:  lda (cp_map_pointer),y
        sta info,y
        dey
        bpl @copy
        rts
