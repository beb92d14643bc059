; Ellipses for cc65.

.include "cp_bitmap.inc"

.import cp_c_two_points
.export _cp_bitmap_ellipse
.export _cp_bitmap_ellipse_fill

.code

_cp_bitmap_ellipse:
        jsr cp_c_two_points
        jmp cp_bitmap_ellipse

_cp_bitmap_ellipse_fill:
        jsr cp_c_two_points
        jmp cp_bitmap_ellipse_fill
