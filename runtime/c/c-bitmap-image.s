; Copying a picture into a bitmap for cc65.

.include "cp_bitmap.inc"

.import cp_c_pop_point
.importzp ptr1
.export _cp_bitmap_image

.code

_cp_bitmap_image:
        sta ptr1
        stx ptr1 + 1
        jsr cp_c_pop_point
        lda ptr1
        ldx ptr1 + 1
        jmp cp_bitmap_image
