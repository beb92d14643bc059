; Animated tiles: plays the current map's plane `anims`. See docs/runtime/tile-anim.md.

.ifndef CP_TILE_ANIMS

CP_TILE_ANIMS = 64

.global cp_tile_anim_start, cp_tile_anim_update, cp_tile_anim_count

.endif
