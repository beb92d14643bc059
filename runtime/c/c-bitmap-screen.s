; Clearing, colouring and showing a bitmap for cc65.

.include "cp_bitmap.inc"

.import popa
.export _cp_bitmap_clear := cp_bitmap_clear, _cp_bitmap_show := cp_bitmap_show, _cp_bitmap_colors

.code

_cp_bitmap_colors:
        tax
        jsr popa                        ; keeps X
        jmp cp_bitmap_colors
