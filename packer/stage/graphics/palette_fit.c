/* A palette that is in no table is usually a known one at another brightness and saturation. So
 * each table is matched, scaled to the match, and matched again. Of the readings that this gives,
 * the likeliest is taken if it outweighs all others by far. */
#include "packer/stage/graphics/palette_fit.h"

#include <stdlib.h>
#include <string.h>

#include "packer/stage/graphics/assignment.h"
#include "packer/stage/graphics/palette_odds.h"

/* Costs are squared distances in YUV. */
static const float chroma_stiffness = 3000, luma_stiffness = 12000; /* the price of scaling */
static const float forbidden = 1e7F;
static const float far_off = 110 * 110, far_among_close = 45 * 45;
static const double least_odds = 50; /* of the likeliest reading against all others together */
enum { TWIN_DISTANCE = 16 * 16 };    /* in RGB: too close to be meant as two colours */

typedef struct {
    float y, u, v;
} yuv;

/* One way to read the set. */
typedef struct {
    const cp_palette_table *table;
    uint8_t numbers[CP_COLORS];
    cp_cost_matrix matrix;
    float cost;
    bool is_forced; /* the table by itself gives other numbers */
    double likelihood;
} reading;

typedef CP_VEC(reading) readings;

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
static reading read_as(const cp_palette_table *table, const cp_color_set *set, size_t banned_row,
                       uint8_t banned_number)
{
    reading r = {table, .matrix.rows = set->count, .is_forced = banned_row < set->count};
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
static void add_reading(cp_ctx *ctx, readings *all, const reading *r)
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
    const reading *first = a, *second = b;
    if (first->likelihood == second->likelihood)
        return memcmp(first->numbers, second->numbers, sizeof first->numbers);
    return first->likelihood > second->likelihood ? -1 : 1;
}

/* Each table's reading, and the best table's with each colour in turn taken for another. The
 * likeliest comes first. */
static readings list_readings(cp_ctx *ctx, const cp_palette_table *tables, const cp_color_set *set)
{
    readings all = {0};
    reading cheapest = read_as(tables, set, SIZE_MAX, 0);
    CP_PUSH(ctx, all, cheapest);
    if (!tables[1].name) return all;
    for (const cp_palette_table *table = tables + 1; table->name; table++) {
        const reading r = read_as(table, set, SIZE_MAX, 0);
        add_reading(ctx, &all, &r);
        if (r.cost < cheapest.cost) cheapest = r;
    }
    for (size_t i = 0; i < set->count; i++) {
        const reading r = read_as(cheapest.table, set, i, cheapest.numbers[i]);
        add_reading(ctx, &all, &r);
    }
    const cp_palette_model *model = cp_palette_model_new(ctx, tables);
    CP_EACH (r, all) r->likelihood = cp_palette_likelihood(model, set, r->numbers);
    qsort(all.at, all.count, sizeof *all.at, compare_likelihoods);
    return all;
}

static const char *describe(cp_ctx *ctx, const cp_color_use *use)
{
    return cp_format(ctx, "#%06x (%u pixel%s, from %u,%u)", use->rgb, use->pixels,
                     use->pixels == 1 ? "" : "s", use->x, use->y);
}

/* Finds two colours that are nearly one, or that would much rather have the same number. */
static bool find_twins(const cp_color_set *set, const reading *r, size_t *first, size_t *second)
{
    for (*first = 0; *first < set->count; ++*first)
        for (*second = 0; *second < set->count; ++*second) {
            if (*first == *second) continue;
            const uint32_t apart = cp_color_distance(set->at[*first].rgb, set->at[*second].rgb);
            const float *costs = r->matrix.cost[*second], own = costs[r->numbers[*second]];
            if (apart < TWIN_DISTANCE ||
                (own > 6 * costs[r->numbers[*first]] && own > 4 * r->cost / (float)set->count))
                return true;
        }
    return false;
}

/* A colour far from any of the C64's, or `set->count`. */
static size_t find_stranger(const cp_color_set *set, const reading *r)
{
    for (size_t i = 0; i < set->count; i++) {
        const float cost = r->matrix.cost[i][r->numbers[i]];
        if (cost > far_off || (cost > far_among_close && cost > r->cost / 2)) return i;
    }
    return set->count;
}

static bool check_one_to_one(cp_ctx *ctx, cp_place place, const cp_color_set *set, const reading *r)
{
    size_t first, second;
    const size_t stranger = find_stranger(set, r);
    if (find_twins(set, r, &first, &second))
        cp_error(ctx, place, "the colours %s and %s cannot be told apart: both look like %s",
                 describe(ctx, &set->at[first]), describe(ctx, &set->at[second]),
                 cp_color_names[cp_nearest_color(r->table->rgb, set->at[first].rgb)]);
    else if (stranger < set->count)
        cp_error(ctx, place, "the colour %s is like none that the C64 has left",
                 describe(ctx, &set->at[stranger]));
    else
        return true;
    cp_help(ctx, "repaint those pixels, or give the picture's palette with --palette FILE.vpl");
    return cp_help(ctx, "for art from another machine, --palette nearest takes what is closest");
}

static bool check_confidence(cp_ctx *ctx, cp_place place, const cp_color_set *set, readings all)
{
    double doubt = 0;
    for (size_t i = 1; i < all.count; i++) doubt += all.at[i].likelihood;
    if (all.at->likelihood >= least_odds * doubt) return true;
    const reading *best = all.at, *rival = best + 1;
    for (size_t i = 0; i < set->count; i++)
        if (best->numbers[i] != rival->numbers[i])
            cp_error(ctx, place, "the colour %s could be %s or %s", describe(ctx, &set->at[i]),
                     cp_color_names[best->numbers[i]], cp_color_names[rival->numbers[i]]);
    cp_help(ctx, "--palette nearest takes the first of these%s",
            rival->is_forced ? ""
                             : cp_format(ctx, ", and --palette %s the second", rival->table->name));
    return cp_help(ctx, "or give the picture's own palette with --palette FILE.vpl");
}

static bool refuse_count(cp_ctx *ctx, cp_place place, const cp_color_set *set)
{
    cp_error(ctx, place, "the picture has %s%zu colours; the C64 has 16",
             set->overflow ? "more than " : "", set->count);
    for (size_t i = 0, told = 0; i < set->count && !set->overflow && told < 8; i++) {
        size_t commoner = 0;
        for (size_t j = 0; j < set->count; j++)
            commoner += set->at[j].pixels + (j < i) > set->at[i].pixels;
        if (commoner < CP_COLORS) continue;
        cp_note(ctx, "among the rarest is %s", describe(ctx, &set->at[i]));
        told++;
    }
    return cp_help(ctx, "save it with no smoothing, filter or lossy compression");
}

static cp_palette palette_of(const cp_palette_table *table)
{
    cp_palette palette = {table->name};
    memcpy(palette.rgb, table->rgb, sizeof palette.rgb);
    return palette;
}

static cp_palette palette_from(const reading *r, const cp_color_set *set)
{
    cp_palette palette = palette_of(r->table);
    /* An unused number must not look exactly like one that is used. */
    for (size_t c = 0; c < CP_COLORS; c++)
        for (size_t i = 0; i < set->count; i++) palette.rgb[c] ^= palette.rgb[c] == set->at[i].rgb;
    for (size_t i = 0; i < set->count; i++) palette.rgb[r->numbers[i]] = set->at[i].rgb;
    return palette;
}

/* The table that is nearest when each colour takes the nearest number. */
static cp_palette nearest_table(const cp_palette_table *tables, const cp_color_set *set)
{
    cp_palette best = {0};
    uint64_t least = UINT64_MAX;
    for (const cp_palette_table *table = tables; table->name && least; table++) {
        uint64_t error = 0;
        for (const cp_color_use *use = set->at; use < set->at + set->count; use++) {
            const uint32_t nearest = table->rgb[cp_nearest_color(table->rgb, use->rgb)];
            error += (uint64_t)cp_color_distance(nearest, use->rgb) * use->pixels;
        }
        if (error < least) best = palette_of(table);
        least = CP_MIN(least, error);
    }
    best.exact = !least && !set->overflow;
    return best;
}

/* Of the colours that merge into one number, the commonest counts as unchanged. */
static void adopt_commonest(const cp_color_set *set, cp_palette *palette)
{
    const cp_palette table = *palette;
    uint32_t most[CP_COLORS] = {0};
    for (const cp_color_use *use = set->at; use < set->at + set->count && !set->overflow; use++) {
        const uint8_t number = cp_nearest_color(table.rgb, use->rgb);
        if (use->pixels > most[number]) palette->rgb[number] = use->rgb;
        most[number] = CP_MAX(most[number], use->pixels);
    }
}

static bool fit_one_to_one(cp_ctx *ctx, const cp_palette_table *tables, cp_place place,
                           const cp_color_set *set, cp_fit_manner manner, cp_palette *palette)
{
    if (set->count > CP_COLORS) return refuse_count(ctx, place, set);
    const readings all = list_readings(ctx, tables, set);
    if (manner != CP_FIT_ONE_TO_ONE && !check_one_to_one(ctx, place, set, all.at)) return false;
    if (manner == CP_FIT_SURELY && !check_confidence(ctx, place, set, all)) return false;
    *palette = palette_from(all.at, set);
    return true;
}

/* Some greys are in two tables under different numbers. A common table settles that. */
static bool is_disputed(const cp_palette_table *tables, const cp_color_set *set,
                        const cp_palette *exact)
{
    for (const cp_palette_table *table = tables; table->name; table++) {
        bool has_all = true, differs = false;
        for (const cp_color_use *use = set->at; has_all && use < set->at + set->count; use++) {
            const uint8_t number = cp_nearest_color(table->rgb, use->rgb);
            has_all = table->rgb[number] == use->rgb;
            differs |= exact->rgb[number] != use->rgb;
        }
        if (has_all && (differs || table < tables + CP_COMMON_PALETTES)) return differs;
    }
    return false;
}

bool cp_palette_fit(cp_ctx *ctx, const cp_palette_table *tables, cp_place place,
                    const cp_color_set *set, cp_fit_manner manner, cp_palette *palette)
{
    *palette = nearest_table(tables, set);
    if (palette->exact && !is_disputed(tables, set, palette)) return true;
    if (manner != CP_FIT_OR_MERGE) return fit_one_to_one(ctx, tables, place, set, manner, palette);
    cp_ctx *unheard = cp_ctx_new();
    if (!fit_one_to_one(unheard, tables, place, set, manner, palette))
        adopt_commonest(set, palette);
    cp_ctx_free(unheard);
    return true;
}
