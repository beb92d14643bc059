#include "packer/codec/filter.h"

#include <string.h>

enum { COLUMNS = 40, CELL = 8, CELLS = CP_FILTER_PLANE_SIZE / CELL, COLUMN_SIZE = 200 };

const char *const cp_filter_names[CP_FILTER_COUNT + 1] = {"rows", "columns", "half-columns", NULL};

/* Two rows become their left nibbles and their right nibbles. */
static void cross_nibbles(uint8_t a, uint8_t b, uint8_t *high, uint8_t *low)
{
    *high = (uint8_t)((a & 0xf0) | b >> 4);
    *low = (uint8_t)(a << 4 | (b & 0x0f));
}

void cp_filter_cell(cp_filter_id filter, const uint8_t *cell, uint8_t *recoded)
{
    memcpy(recoded, cell, CELL);
    for (size_t i = 0; filter == CP_FILTER_HALF_COLUMNS && i < CP_HALF_CELL; i++)
        cross_nibbles(cell[2 * i], cell[2 * i + 1], &recoded[i], &recoded[CP_HALF_CELL + i]);
}

size_t cp_filter_place(cp_filter_id filter, size_t cell, size_t half)
{
    const size_t column = cell % COLUMNS * COLUMN_SIZE, row = cell / COLUMNS;
    switch (filter) {
    case CP_FILTER_COLUMNS: return column + row * CELL + half * CP_HALF_CELL;
    case CP_FILTER_HALF_COLUMNS: return column + row * CP_HALF_CELL + half * COLUMN_SIZE / 2;
    default: return cell * CELL + half * CP_HALF_CELL;
    }
}

cp_span cp_filter_apply(cp_ctx *ctx, cp_filter_id filter, cp_span plane)
{
    if (filter == CP_FILTER_NONE) return plane;
    uint8_t *filtered = CP_NEW(ctx, uint8_t, CP_FILTER_PLANE_SIZE);
    for (size_t cell = 0; cell < CELLS; cell++) {
        uint8_t recoded[CELL];
        cp_filter_cell(filter, plane.data + cell * CELL, recoded);
        memcpy(filtered + cp_filter_place(filter, cell, 0), recoded, CP_HALF_CELL);
        memcpy(filtered + cp_filter_place(filter, cell, 1), recoded + CP_HALF_CELL, CP_HALF_CELL);
    }
    return (cp_span){filtered, CP_FILTER_PLANE_SIZE};
}

uint32_t cp_filter_cycles(cp_filter_id filter)
{
    static const uint32_t cycles[CP_FILTER_COUNT] = {0, 316507, 639919};
    return cycles[filter];
}
