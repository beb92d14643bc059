/* planes.h: a picture as the VIC-II reads it. */
#ifndef CP_PLANES_H
#define CP_PLANES_H

#include "packer/stage/graphics/cell.h"

enum {
    CP_SCREEN_COLUMNS = 40,
    CP_SCREEN_ROWS = 25,
    CP_SCREEN_CELLS = CP_SCREEN_COLUMNS * CP_SCREEN_ROWS,
    CP_SCREEN_WIDTH = CP_SCREEN_COLUMNS * CP_CELL_SIDE,
    CP_SCREEN_HEIGHT = CP_SCREEN_ROWS * CP_CELL_SIDE,
};

typedef struct {
    cp_scheme scheme;
    uint32_t columns, rows;
    uint8_t *screen, *color; /* a byte for each cell; a hires bitmap ignores the second */
    uint8_t *bitmap;         /* in bitmap modes */
    cp_filter_id filter;     /* for the bitmap */
    cp_span charset;         /* in character modes */
    uint32_t first_code;     /* of its first glyph */
} cp_planes;

static inline size_t cp_cell_count(const cp_planes *planes)
{
    return (size_t)planes->columns * planes->rows;
}

static inline bool cp_is_full_screen(const cp_planes *planes)
{
    return planes->columns == CP_SCREEN_COLUMNS && planes->rows == CP_SCREEN_ROWS;
}

/* All zeros, and without a charset. */
cp_planes cp_planes_new(cp_ctx *ctx, cp_scheme scheme, uint32_t columns, uint32_t rows);
cp_picture cp_planes_draw(cp_ctx *ctx, const cp_planes *planes, const cp_palette *palette);
/* The top left 40x25 cells, with background where the picture is smaller. That may add a glyph. */
cp_planes cp_planes_on_screen(cp_ctx *ctx, const cp_planes *planes);

#endif
