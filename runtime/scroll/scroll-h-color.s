; Horizontal scroller with colour per cell.

.include "cp_scroll.inc"

.define NAME "cp_scroll_h_color"
AXES    = CP_SCROLL_H
COLOR   = 1
COMPACT = 0

.include "scroll/scroller.inc"
