/* colors.h: fewer colour bytes than one for each character of each tile. No pixel changes. */
#ifndef CP_MAP_COLORS_H
#define CP_MAP_COLORS_H

#include "packer/stage/map/level.h"

/* The choices of the option "color-per". */
typedef enum { CP_PER_CELL, CP_PER_CHAR, CP_PER_TILE, CP_PER_MAP } cp_color_unit;

/* Gives a colour for each glyph, for each tile, or just one. To colour by character, it adds a
 * copy of each glyph that appears in a second colour. */
bool cp_unify_colors(cp_ctx *ctx, cp_level *level, cp_color_unit unit, cp_span *colors);

#endif
