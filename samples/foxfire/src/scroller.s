; The scroller's settings: 20 rows that scroll sideways in colour, over a panel.
; And the interrupt at the end of each frame.

.include "cp_music.inc"
.include "cp_scroll.inc"
.include "cp_sprites.inc"
.include "assets.inc"

cp_scroll_screen_a  = screen_a_address
cp_scroll_screen_b  = screen_b_address
cp_scroll_axes      = CP_SCROLL_H
cp_scroll_color     = 1
cp_scroll_max_speed = 2
cp_scroll_rows      = 20
cp_scroll_panel     = CP_PANEL_BOTTOM
cp_panel_charset    = font_charset
cp_scroll_stolen    = 8 * 170 + greenwood_song_cycles
        cp_scroll_setup

.code
.export _end_frame
_end_frame:
        jsr cp_scroll_show
        sta cp_sprite_pointer_page
        jsr cp_direct_show
        jsr cp_panel_show
        jmp cp_music_play
