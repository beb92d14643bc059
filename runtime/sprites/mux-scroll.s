; One raster handler for the scroller and the multiplexer together.

.include "cp_sprites.inc"

.import cp_scroll_show

.code

; cp_mux_scroll_frame: cp_scroll_show, then cp_mux_frame for the screen that it shows.
cp_mux_scroll_frame:
        jsr cp_scroll_show
        sta cp_sprite_pointer_page
        jmp cp_mux_frame
