; Eight-way scroller with colour per cell, in little code.
; Cycles: 13,779 in the worst frame, for 39x16 cells at 4 pixels

.include "cp_scroll.inc"

.define NAME "cp_scroll_8way_color_compact"
AXES    = CP_SCROLL_8WAY
COLOR   = 1
COMPACT = 1

.include "scroll/scroller.inc"
