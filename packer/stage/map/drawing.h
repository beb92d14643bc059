/* drawing.h: a level whose tiles are still true-colour pixels, from Tiled or from one picture. */
#ifndef CP_MAP_DRAWING_H
#define CP_MAP_DRAWING_H

#include "packer/stage/map/level.h"
#include "packer/stage/map/names.h"

typedef struct {
    uint32_t *pixels; /* 0xffRRGGBB, or 0 where clear; frame after frame */
    cp_tile tile;     /* all but its characters; source_id is the number that it wants */
    /* Where messages find its top left pixel, and what more they can say of it. */
    cp_place place;
    uint32_t x, y;
    const char *about;
} cp_drawn_tile;

/* The level's cells are indices into `tiles`. */
typedef struct {
    cp_level *level;
    CP_VEC(cp_drawn_tile) tiles;
    const cp_tiled_map *map; /* or NULL */
} cp_drawing;

typedef CP_VEC(cp_drawing) cp_drawings;

/* Gives the levels their tiles, in the same order, with one palette, scheme and character set.
 * `settings` are those that the levels agree on. */
bool cp_solve_drawings(cp_ctx *ctx, const cp_settings *settings, const cp_drawings *drawings);

#endif
