; Vertical scroller with colour per cell.
; Cycles: 10,021 in the worst frame, for 39x22 cells at 4 pixels

.include "cp_scroll.inc"

.define NAME "cp_scroll_v_color"
AXES    = CP_SCROLL_V
COLOR   = 1
COMPACT = 0

.include "scroll/scroller.inc"
