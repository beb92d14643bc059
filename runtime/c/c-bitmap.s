; The bitmap's state, pen and pixels for cc65.

.include "cp_bitmap.inc"

.import popax
.export _cp_bitmap_open, _cp_bitmap_plot, _cp_bitmap_read, _cp_bitmap_pen := cp_bitmap_pen
.export _cp_bitmap_clipping := cp_bitmap_clipping
.export _cp_clip_left := cp_clip_left, _cp_clip_top := cp_clip_top
.export _cp_clip_right := cp_clip_right, _cp_clip_bottom := cp_clip_bottom
.export cp_c_two_points, cp_c_pop_point

.code

_cp_bitmap_open:
        pha
        jsr popax
        stx cp_bitmap_x
        jsr popax
        pla
        tay
        txa
        ldx cp_bitmap_x
        jmp cp_bitmap_open

_cp_bitmap_plot:
        jsr one_point
        jmp cp_bitmap_plot

_cp_bitmap_read:
        jsr one_point
        jsr cp_bitmap_read
        ldx #0
        rts

cp_c_two_points:
        sta cp_bitmap_y2
        stx cp_bitmap_y2 + 1
        jsr popax
        sta cp_bitmap_x2
        stx cp_bitmap_x2 + 1
cp_c_pop_point:
        jsr popax
one_point:
        sta cp_bitmap_y
        stx cp_bitmap_y + 1
        jsr popax
        sta cp_bitmap_x
        stx cp_bitmap_x + 1
        rts
