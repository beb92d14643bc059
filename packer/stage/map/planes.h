/* planes.h: write a finished level into an asset. docs/maps.md gives the layouts. */
#ifndef CP_MAP_PLANES_H
#define CP_MAP_PLANES_H

#include "packer/stage/map/level.h"

/* Adds every plane but the character set and the objects. It may add glyphs to the level's set. */
bool cp_add_level_planes(cp_ctx *ctx, cp_level *level, cp_asset *asset);
/* Adds the character set to `asset`, or to `shared`, if that is not NULL and lacks it. */
bool cp_add_charset(cp_ctx *ctx, const cp_level *level, cp_asset *shared, cp_asset *asset);

/* Why the runtime modules cannot show the level, or NULL if they can. */
const char *cp_runtime_obstacle(const cp_level *level);
/* Adds the plane through which they find the others, which the asset has by now. `color` is the
 * level's only colour value, or its commonest. It may add a glyph to the level's set. */
void cp_add_info(cp_ctx *ctx, const cp_level *level, uint8_t color, cp_asset *asset);

/* Draws the whole level. */
bool cp_add_preview(cp_ctx *ctx, const cp_level *level, cp_asset *asset);
/* Adds what a built-in viewer needs. Of a level that it cannot take whole, it shows a part. */
bool cp_add_for_viewer(cp_ctx *ctx, const cp_level *level, cp_asset *asset);

#endif
