; Drawing on a hires or multicolour bitmap. See docs/runtime/bitmap.md.

.ifndef CP_BITMAP_HIRES

CP_BITMAP_HIRES      = 0
CP_BITMAP_MULTICOLOR = $80
CP_PEN_XOR           = $80

.global cp_bitmap_open, cp_bitmap_pen, cp_bitmap_plot, cp_bitmap_read, cp_bitmap_line
.global cp_bitmap_rect, cp_bitmap_rect_fill, cp_bitmap_ellipse, cp_bitmap_ellipse_fill
.global cp_bitmap_flood, cp_bitmap_clear, cp_bitmap_colors, cp_bitmap_show, cp_bitmap_image
.global cp_bitmap_x, cp_bitmap_y, cp_bitmap_x2, cp_bitmap_y2
.global cp_bitmap_clipping, cp_clip_left, cp_clip_top, cp_clip_right, cp_clip_bottom
.global cp_flood_workspace, cp_flood_size

; Lays out what cp_bitmap_image takes, for an `img` entry of the list.
.macro cp_image name
        .byte .ident(.concat(.string(name), "_columns")), .ident(.concat(.string(name), "_rows"))
  .ifdef .ident(.concat(.string(name), "_cells"))
        .byte .ident(.concat(.string(name), "_index_bytes"))
        .word .ident(.concat(.string(name), "_cells")), .ident(.concat(.string(name), "_index"))
  .else
        .byte 0
        .word .ident(.concat(.string(name), "_bitmap")), 0
  .endif
        .word .ident(.concat(.string(name), "_screen"))
  .ifdef .ident(.concat(.string(name), "_color"))
        .word .ident(.concat(.string(name), "_color"))
  .else
        .word 0
  .endif
.endmacro

.endif
