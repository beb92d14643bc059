/* foreign.h: tilesets that were not drawn in any C64 palette, as many for Tiled are. */
#ifndef CP_MAP_FOREIGN_H
#define CP_MAP_FOREIGN_H

#include "packer/stage/graphics/palette.h"

/* cp_palette_match, except that it matches one to one where that would refuse: if no known palette
 * has most of the hues, or if `numbers_matter` is false. */
bool cp_match_tileset_colors(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                             const cp_color_set *set, bool numbers_matter, cp_palette *palette);

#endif
