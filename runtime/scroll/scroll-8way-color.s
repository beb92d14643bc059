; Eight-way scroller with colour per cell.
; Cycles: 10,954 in the worst frame, for 39x22 cells at 4 pixels

.include "cp_scroll.inc"

.define NAME "cp_scroll_8way_color"
AXES    = CP_SCROLL_8WAY
COLOR   = 1
COMPACT = 0

.include "scroll/scroller.inc"
