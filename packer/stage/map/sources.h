/* sources.h: fill in a level from each kind of source. Its request and settings are set. */
#ifndef CP_MAP_SOURCES_H
#define CP_MAP_SOURCES_H

#include "packer/stage/map/drawing.h"

/* These two give finished tiles. */
bool cp_level_from_charpad(cp_ctx *ctx, cp_level *level);
bool cp_level_from_jsc64(cp_ctx *ctx, cp_level *level);

/* These two leave the tiles to cp_solve_drawings, unless the level has no graphics. */
bool cp_level_from_picture(cp_ctx *ctx, cp_drawing *drawing);
bool cp_level_from_tiled(cp_ctx *ctx, const cp_names *materials, cp_drawing *drawing);

/* After cp_solve_drawings: moves a Tiled map's tiles to their ids, and finds numbers for the
 * flipped, stacked and empty ones. */
bool cp_restore_tiled_ids(cp_ctx *ctx, const cp_tiled_map *map, cp_level *level);

#endif
