/* palette_fit.h: choose the table that explains a set of colours, and judge how sure that is. */
#ifndef CP_PALETTE_FIT_H
#define CP_PALETTE_FIT_H

#include "packer/stage/graphics/palette.h"
#include "packer/stage/graphics/palette_tables.h"

/* What to do with colours that are in no table. */
typedef enum {
    CP_FIT_SURELY,     /* match them one to one, and refuse what is in doubt */
    CP_FIT_ONE_TO_ONE, /* take the likeliest match, however far off it is */
    CP_FIT_OR_MERGE,   /* take the likeliest match, or else give each colour its nearest number */
} cp_fit_manner;

/* The squared distance of two colours 0xRRGGBB. */
uint32_t cp_color_distance(uint32_t a, uint32_t b);
uint8_t cp_nearest_color(const uint32_t table[CP_COLORS], uint32_t rgb);
/* cp_palette_match among `tables`, which end with {0}. A single table leaves no doubt. */
bool cp_palette_fit(cp_ctx *ctx, const cp_palette_table *tables, cp_place place,
                    const cp_color_set *set, cp_fit_manner manner, cp_palette *palette);

#endif
