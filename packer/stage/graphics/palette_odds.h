/* palette_odds.h: how likely it is that some colours stand for given C64 colour numbers. */
#ifndef CP_PALETTE_ODDS_H
#define CP_PALETTE_ODDS_H

#include "packer/stage/graphics/palette.h"
#include "packer/stage/graphics/palette_tables.h"

typedef struct cp_palette_model cp_palette_model;

/* Learns how palettes vary from `tables`, which end with {0} and must outlive the model. */
CP_NEVER_NULL cp_palette_model *cp_palette_model_new(cp_ctx *ctx, const cp_palette_table *tables);
/* The likelihood that the set's colours, 16 at most, have these numbers. Only the ratio of two
 * results for one set has a meaning. */
double cp_palette_likelihood(const cp_palette_model *model, const cp_color_set *set,
                             const uint8_t *numbers);

#endif
