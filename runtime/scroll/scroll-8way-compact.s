; Eight-way scroller with fixed colour, in little code.

.include "cp_scroll.inc"

.define NAME "cp_scroll_8way_compact"
AXES    = CP_SCROLL_8WAY
COLOR   = 0
COMPACT = 1

.include "scroll/scroller.inc"
