; The handler for the scroller and the multiplexer for cc65.

.include "cp_sprites.inc"

.export _cp_mux_scroll_frame := cp_mux_scroll_frame
