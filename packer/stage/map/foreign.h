/* foreign.h: tilesets that were not drawn in any C64 palette, as many for Tiled are. */
#ifndef CP_MAP_FOREIGN_H
#define CP_MAP_FOREIGN_H

#include "packer/stage/graphics/palette.h"

/* cp_palette_match. Unless `numbers_matter`, colours in doubt get numbers all the same: a picture
 * of the map has the tileset's own colours, whatever their numbers. */
bool cp_match_tileset_colors(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                             const cp_color_set *set, bool numbers_matter, cp_palette *palette);

#endif
