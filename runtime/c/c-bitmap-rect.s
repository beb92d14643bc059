; Rectangles for cc65.

.include "cp_bitmap.inc"

.import cp_c_two_points
.export _cp_bitmap_rect
.export _cp_bitmap_rect_fill

.code

_cp_bitmap_rect:
        jsr cp_c_two_points
        jmp cp_bitmap_rect

_cp_bitmap_rect_fill:
        jsr cp_c_two_points
        jmp cp_bitmap_rect_fill
