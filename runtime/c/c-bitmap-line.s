; Lines for cc65.

.include "cp_bitmap.inc"

.import cp_c_two_points
.export _cp_bitmap_line

.code

_cp_bitmap_line:
        jsr cp_c_two_points
        jmp cp_bitmap_line
