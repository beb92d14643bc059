/* compact.h: cut rooms from levels, drop what a level does not use, and join character sets. */
#ifndef CP_MAP_COMPACT_H
#define CP_MAP_COMPACT_H

#include "packer/stage/map/level.h"

/* The part of a level that lies within a rectangle of cells. It has no objects, and has its own
 * list of tiles, but still the level's character set. */
CP_NEVER_NULL cp_level *cp_level_part(cp_ctx *ctx, const cp_level *level, uint32_t column,
                                      uint32_t row, uint32_t width, uint32_t height);
/* Adds the level's rooms, row by row, each with the objects that stand in it. */
bool cp_cut_rooms(cp_ctx *ctx, const cp_level *level, uint32_t width, uint32_t height,
                  cp_levels *rooms);

/* Drops the tiles that are neither placed nor named. The rest keep their order and, unless
 * `renumber`, their numbers. */
void cp_drop_unused_tiles(cp_ctx *ctx, cp_level *level, bool renumber);
/* Makes one of tiles that nothing but their number tells apart. */
void cp_merge_tiles(cp_ctx *ctx, cp_level *level);
/* Gives the levels one new character set with just the glyphs that their tiles use, in the old
 * order. With `merge`, equal glyphs become one. */
void cp_gather_glyphs(cp_ctx *ctx, cp_level *const *levels, size_t count, bool merge);

#endif
