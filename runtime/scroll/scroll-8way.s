; Eight-way scroller with fixed colour.

.include "cp_scroll.inc"

.define NAME "cp_scroll_8way"
AXES    = CP_SCROLL_8WAY
COLOR   = 0
COMPACT = 0

.include "scroll/scroller.inc"
