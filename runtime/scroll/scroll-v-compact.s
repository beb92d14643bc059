; Vertical scroller with fixed colour, in little code.
; Cycles: 9,081 in the worst frame, for 39x22 cells at 4 pixels

.include "cp_scroll.inc"

.define NAME "cp_scroll_v_compact"
AXES    = CP_SCROLL_V
COLOR   = 0
COMPACT = 1

.include "scroll/scroller.inc"
