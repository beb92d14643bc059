/* faults.h: tell an artist why cells cannot be shown, and what to repaint. */
#ifndef CP_FAULTS_H
#define CP_FAULTS_H

#include "packer/stage/graphics/solve.h"

/* Where a cell comes from. */
typedef struct {
    cp_place place;
    const char *name; /* "cell 39,19 (pixel 312,152)" */
    uint32_t x, y;    /* its top left pixel, from which single pixels are counted */
} cp_cell_origin;

typedef struct {
    cp_place place; /* for what is wrong with the whole */
    cp_cell_origin (*locate)(cp_ctx *ctx, const void *user, size_t cell);
    const void *user;
} cp_cell_site;

/* Names a cell of a picture by its top left pixel, as all messages do. */
cp_cell_origin cp_cell_origin_at(cp_ctx *ctx, cp_place place, uint32_t x, uint32_t y);
/* True for an exact solution. Otherwise it reports the bad cells, or the excess of glyphs. */
bool cp_solution_check(cp_ctx *ctx, const cp_solution *solution, const cp_cell *cells,
                       const cp_cell_site *site);

#endif
