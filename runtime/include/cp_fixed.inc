; 12.4 fixed-point numbers, angles, pixels and tiles. See docs/runtime/motion.md.

.ifndef CP_ONE

CP_ONE          = 16
CP_QUARTER_TURN = 64

.global cp_fixed_operand, cp_fixed_multiply, cp_fixed_divide, cp_fixed_sine, cp_fixed_cosine
.global cp_sine, cp_cosine, cp_fixed_from_pixels, cp_fixed_to_pixels
.global cp_tile_to_pixel_x, cp_tile_to_pixel_y, cp_pixel_to_tile_x, cp_pixel_to_tile_y

.endif
