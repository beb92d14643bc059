/* A palette that is in no table is usually a known one at another brightness and saturation. So
 * each table is matched, scaled to the match, and matched again. */
#include "packer/stage/graphics/palette_readings.h"

#include <stdlib.h>
#include <string.h>

#include "packer/stage/graphics/palette_odds.h"

static const float chroma_stiffness = 3000, luma_stiffness = 12000; /* the price of scaling */
static const float forbidden = 1e7F;

typedef struct {
    float y, u, v;
} yuv;

static yuv to_yuv(uint32_t rgb)
{
    const float red = (float)(rgb >> 16), green = (float)(rgb >> 8 & 0xff),
                blue = (float)(rgb & 0xff);
    const float y = 0.299F * red + 0.587F * green + 0.114F * blue;
    return (yuv){y, 0.564F * (blue - y), 0.713F * (red - y)};
}

static float square(float value)
{
    return value * value;
}

/* The colour at `banned_row`, if there is one, may not take `banned_number`. */
static cp_reading read_as(const cp_palette_table *table, const cp_color_set *set, size_t banned_row,
                          uint8_t banned_number)
{
    cp_reading r = {table, .matrix.rows = set->count, .is_forced = banned_row < set->count};
    yuv seen[CP_COLORS], known[CP_COLORS];
    for (size_t i = 0; i < set->count; i++) seen[i] = to_yuv(set->at[i].rgb);
    for (size_t c = 0; c < CP_COLORS; c++) known[c] = to_yuv(table->rgb[c]);
    float luma = 1, chroma = 1;
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < set->count; i++)
            for (size_t c = 0; c < CP_COLORS; c++)
                r.matrix.cost[i][c] = square(seen[i].y - luma * known[c].y) +
                                      square(seen[i].u - chroma * known[c].u) +
                                      square(seen[i].v - chroma * known[c].v);
        if (r.is_forced) r.matrix.cost[banned_row][banned_number] = forbidden;
        r.cost = cp_assign(&r.matrix, r.numbers) + luma_stiffness * square(luma - 1) +
                 chroma_stiffness * square(chroma - 1);
        float luma_sums[2] = {luma_stiffness, luma_stiffness};
        float chroma_sums[2] = {chroma_stiffness, chroma_stiffness};
        for (size_t i = 0; i < set->count; i++) {
            const yuv a = seen[i], b = known[r.numbers[i]];
            luma_sums[0] += a.y * b.y;
            luma_sums[1] += b.y * b.y;
            chroma_sums[0] += a.u * b.u + a.v * b.v;
            chroma_sums[1] += b.u * b.u + b.v * b.v;
        }
        luma = luma_sums[0] / luma_sums[1];
        chroma = chroma_sums[0] / chroma_sums[1];
    }
    return r;
}

/* Of the readings that give the same numbers, one is kept: the cheapest that is not forced. */
static void add_reading(cp_ctx *ctx, cp_readings *all, const cp_reading *r)
{
    CP_EACH (known, *all) {
        if (memcmp(known->numbers, r->numbers, sizeof r->numbers) != 0) continue;
        if (!r->is_forced && r->cost < known->cost) *known = *r;
        return;
    }
    CP_PUSH(ctx, *all, *r);
}

static int compare_likelihoods(const void *a, const void *b)
{
    const cp_reading *first = a, *second = b;
    if (first->likelihood == second->likelihood)
        return memcmp(first->numbers, second->numbers, sizeof first->numbers);
    return first->likelihood > second->likelihood ? -1 : 1;
}

cp_readings cp_list_readings(cp_ctx *ctx, const cp_palette_table *tables, const cp_color_set *set)
{
    cp_readings all = {0};
    cp_reading cheapest = read_as(tables, set, SIZE_MAX, 0);
    CP_PUSH(ctx, all, cheapest);
    if (!tables[1].name) return all;
    for (const cp_palette_table *table = tables + 1; table->name; table++) {
        const cp_reading r = read_as(table, set, SIZE_MAX, 0);
        add_reading(ctx, &all, &r);
        if (r.cost < cheapest.cost) cheapest = r;
    }
    for (size_t i = 0; i < set->count; i++) {
        const cp_reading r = read_as(cheapest.table, set, i, cheapest.numbers[i]);
        add_reading(ctx, &all, &r);
    }
    const cp_palette_model *model = cp_palette_model_new(ctx, tables);
    CP_EACH (r, all) r->likelihood = cp_palette_likelihood(model, set, r->numbers);
    qsort(all.at, all.count, sizeof *all.at, compare_likelihoods);
    return all;
}
