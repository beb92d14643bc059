; Horizontal scroller with fixed colour.

.include "cp_scroll.inc"

.define NAME "cp_scroll_h"
AXES    = CP_SCROLL_H
COLOR   = 0
COMPACT = 0

.include "scroll/scroller.inc"
