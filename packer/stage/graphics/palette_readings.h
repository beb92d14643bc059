/* palette_readings.h: the ways in which colours that are in no table could be the C64's. */
#ifndef CP_PALETTE_READINGS_H
#define CP_PALETTE_READINGS_H

#include "packer/stage/graphics/assignment.h"
#include "packer/stage/graphics/palette.h"
#include "packer/stage/graphics/palette_tables.h"

/* A number for each colour of a set. Costs are squared distances in YUV from the scaled table. */
typedef struct {
    const cp_palette_table *table;
    uint8_t numbers[CP_COLORS];
    cp_cost_matrix matrix;
    float cost;
    bool is_forced; /* the table by itself gives other numbers */
    double likelihood;
} cp_reading;

typedef CP_VEC(cp_reading) cp_readings;

/* Each table's reading, and the best table's with each colour in turn taken for another. The
 * likeliest comes first. The set has 16 colours at most. */
cp_readings cp_list_readings(cp_ctx *ctx, const cp_palette_table *tables, const cp_color_set *set);

#endif
