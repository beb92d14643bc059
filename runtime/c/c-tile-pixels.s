; Pixels and tiles for cc65.

.include "cp_fixed.inc"
.include "c/wrap.inc"

as_they_are cp_tile_to_pixel_x, cp_tile_to_pixel_y, cp_pixel_to_tile_x, cp_pixel_to_tile_y
