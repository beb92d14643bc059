; Horizontal scroller with colour per cell, in little code.
; Cycles: 16,164 in the worst frame, for 39x22 cells at 4 pixels

.include "cp_scroll.inc"

.define NAME "cp_scroll_h_color_compact"
AXES    = CP_SCROLL_H
COLOR   = 1
COMPACT = 1

.include "scroll/scroller.inc"
