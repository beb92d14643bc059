; Eight-way scroller with colour per cell, in little code.

.include "cp_scroll.inc"

.define NAME "cp_scroll_8way_color_compact"
AXES    = CP_SCROLL_8WAY
COLOR   = 1
COMPACT = 1

.include "scroll/scroller.inc"
