#include "packer/stage/graphics/palette_fit.h"

#include <math.h>
#include <string.h>

#include "packer/stage/graphics/assignment.h"

uint32_t cp_color_distance(uint32_t a, uint32_t b)
{
    uint32_t sum = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const int difference = (int)(a >> shift & 0xff) - (int)(b >> shift & 0xff);
        sum += (uint32_t)(difference * difference);
    }
    return sum;
}

uint8_t cp_nearest_color(const uint32_t table[CP_COLORS], uint32_t rgb)
{
    uint8_t nearest = 0;
    uint32_t least = UINT32_MAX;
    for (uint8_t color = 0; color < CP_COLORS && least; color++) {
        const uint32_t distance = cp_color_distance(table[color], rgb);
        if (distance < least) nearest = color;
        least = CP_MIN(least, distance);
    }
    return nearest;
}

bool cp_palette_fit(cp_ctx *ctx, const cp_palette_table *tables, cp_place place,
                    const cp_color_set *set, bool approximate, cp_palette *palette)
{
    (void)approximate;
    if (set->count > CP_COLORS)
        return cp_error(ctx, place, "the picture has more than the C64's 16 colours");
    float least = INFINITY;
    for (const cp_palette_table *table = tables; table->name && least > 0; table++) {
        cp_cost_matrix matrix = {.rows = set->count};
        for (size_t i = 0; i < set->count; i++)
            for (size_t c = 0; c < CP_COLORS; c++)
                matrix.cost[i][c] = (float)cp_color_distance(set->at[i].rgb, table->rgb[c]);
        uint8_t numbers[CP_COLORS];
        const float cost = cp_assign(&matrix, numbers);
        if (cost >= least) continue;
        least = cost;
        *palette = (cp_palette){table->name, cost == 0};
        memcpy(palette->rgb, table->rgb, sizeof palette->rgb);
        for (size_t i = 0; i < set->count; i++) palette->rgb[numbers[i]] = set->at[i].rgb;
    }
    return true;
}
