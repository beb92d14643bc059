; Eight-way scroller with colour per cell.

.include "cp_scroll.inc"

.define NAME "cp_scroll_8way_color"
AXES    = CP_SCROLL_8WAY
COLOR   = 1
COMPACT = 0

.include "scroll/scroller.inc"
