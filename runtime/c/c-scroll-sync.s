; Keeping sprites in step with the scroller, for cc65.

.include "cp_scroll.inc"

.export _cp_scroll_sync := cp_scroll_sync
