/* cp_tile_anim.h: the current map's animated tiles, for cc65. See docs/runtime/tile-anim.md. */
#ifndef CP_TILE_ANIM_H
#define CP_TILE_ANIM_H

#include "cp_map.h"

#define CP_TILE_ANIMS 64

/* After cp_map_use. */
void cp_tile_anim_start(void);
/* Once a frame. */
void cp_tile_anim_update(void);
extern uint8_t cp_tile_anim_count;

#endif
