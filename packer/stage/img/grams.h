/* grams.h: a cost for a filtered bitmap that can be updated cell by cell.
 *
 * LZ77 pays for what it has not seen before, so a short string costs the less the more often it
 * occurs. Unlike a parse, this does not care which of two equal strings comes first, and so it also
 * credits a cell with the later matches that it makes possible. */
#ifndef CP_GRAMS_H
#define CP_GRAMS_H

#include "packer/codec/filter.h"

typedef struct cp_grams cp_grams;

/* No cell is there yet. */
CP_NEVER_NULL cp_grams *cp_grams_new(cp_ctx *ctx, cp_filter_id filter, size_t cell_count);
/* Puts in a cell that is not there. */
void cp_grams_add(cp_grams *grams, size_t cell, const uint8_t *bits);
/* Takes a cell out, if it is there. */
void cp_grams_remove(cp_grams *grams, size_t cell);
/* What adding it would cost, in sixteenths of a bit. */
uint32_t cp_grams_price(cp_grams *grams, size_t cell, const uint8_t *bits);

#endif
