/* spare.h: of too many glyphs, find those that are the easiest to do without. */
#ifndef CP_SPARE_H
#define CP_SPARE_H

#include "packer/stage/graphics/solve.h"

enum { CP_MAX_COMPARED_GLYPHS = 4096 }; /* each is compared with all others */

typedef struct {
    bool *cells;     /* for each cell: its glyph is spare */
    size_t *nearest; /* for each spare glyph: the one that is most like it */
} cp_spares;

/* Takes glyphs that are rare and close to another until the rest fit. It takes none if there are
 * more than CP_MAX_COMPARED_GLYPHS. */
cp_spares cp_find_spares(cp_ctx *ctx, const cp_solution *solution);

#endif
