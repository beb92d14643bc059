; Horizontal scroller with fixed colour.
; Cycles: 5,380 in the worst frame, for 39x22 cells at 4 pixels

.include "cp_scroll.inc"

.define NAME "cp_scroll_h"
AXES    = CP_SCROLL_H
COLOR   = 0
COMPACT = 0

.include "scroll/scroller.inc"
