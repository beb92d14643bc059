; The sprite table, the multiplexer and the direct renderer. See docs/runtime/sprites.md.

.ifndef CP_SPRITES

CP_SPRITES              = 32
CP_SPRITE_HIDDEN        = 255           ; as a Y position

; The bits of cp_sprite_flags.
CP_SPRITE_X_HIGH        = $01
CP_SPRITE_OVERLAY_MULTI = $04
CP_SPRITE_BEHIND        = $08
CP_SPRITE_OVERLAY       = $10
CP_SPRITE_EXPAND_X      = $20
CP_SPRITE_EXPAND_Y      = $40
CP_SPRITE_MULTI         = $80

; The bits that cp_direct_hits returns.
CP_HIT_SPRITE           = $01
CP_HIT_BACKGROUND       = $02

.global cp_sprite_x, cp_sprite_y, cp_sprite_flags, cp_sprite_color
.global cp_sprite_pointer, cp_sprite_overlay
.global cp_sprite_init, cp_sprite_count, cp_sprite_pointer_page, cp_sprite_reserved
.global cp_sprite_top, cp_sprite_bottom, cp_sprite_dropped, cp_sprite_pending

.global cp_mux_init, cp_mux_install, cp_mux_update, cp_mux_update_shuffled
.global cp_mux_frame, cp_mux_scroll_frame, cp_mux_show, cp_mux_next, cp_mux_avoid, cp_mux_margin
.global cp_mux_compact_init, cp_mux_compact_install, cp_mux_compact_update
.global cp_mux_compact_frame, cp_mux_compact_show, cp_mux_compact_next

.global cp_direct_init, cp_direct_update, cp_direct_show, cp_direct_hits
.global cp_direct_hit_sprite, cp_direct_hit_background

.endif
