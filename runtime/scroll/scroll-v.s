; Vertical scroller with fixed colour.

.include "cp_scroll.inc"

.define NAME "cp_scroll_v"
AXES    = CP_SCROLL_V
COLOR   = 0
COMPACT = 0

.include "scroll/scroller.inc"
