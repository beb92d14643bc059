; Animated tiles for cc65.

.include "cp_tile_anim.inc"

.export _cp_tile_anim_start := cp_tile_anim_start
.export _cp_tile_anim_update := cp_tile_anim_update
.export _cp_tile_anim_count := cp_tile_anim_count
