; Eight-way scroller with fixed colour.
; Cycles: 6,246 in the worst frame, for 39x22 cells at 4 pixels

.include "cp_scroll.inc"

.define NAME "cp_scroll_8way"
AXES    = CP_SCROLL_8WAY
COLOR   = 0
COMPACT = 0

.include "scroll/scroller.inc"
