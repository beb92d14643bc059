#include "packer/stage/graphics/palette_fit.h"

#include <string.h>

#include "packer/stage/graphics/palette_readings.h"

/* The costs at which a colour is a stranger, in any set and in one that otherwise fits well. */
static const float far_off = 110 * 110, far_among_close = 45 * 45;
static const double least_odds = 50; /* of the likeliest reading against all others together */
enum { TWIN_DISTANCE = 16 * 16 };    /* in RGB: too close to be meant as two colours */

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

static const char *describe(cp_ctx *ctx, const cp_color_use *use)
{
    return cp_format(ctx, "#%06x (%u pixel%s, from %u,%u)", use->rgb, use->pixels,
                     use->pixels == 1 ? "" : "s", use->x, use->y);
}

/* Finds two colours that are nearly one, or that would much rather have the same number. */
static bool find_twins(const cp_color_set *set, const cp_reading *r, size_t *first, size_t *second)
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
static size_t find_stranger(const cp_color_set *set, const cp_reading *r)
{
    for (size_t i = 0; i < set->count; i++) {
        const float cost = r->matrix.cost[i][r->numbers[i]];
        if (cost > far_off || (cost > far_among_close && cost > r->cost / 2)) return i;
    }
    return set->count;
}

static bool check_one_to_one(cp_ctx *ctx, cp_place place, const cp_color_set *set,
                             const cp_reading *r)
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

static bool check_confidence(cp_ctx *ctx, cp_place place, const cp_color_set *set, cp_readings all)
{
    double doubt = 0;
    for (size_t i = 1; i < all.count; i++) doubt += all.at[i].likelihood;
    if (all.at->likelihood >= least_odds * doubt) return true;
    const cp_reading *best = all.at, *rival = best + 1;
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

static cp_palette palette_from(const cp_reading *r, const cp_color_set *set)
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
    const cp_readings all = cp_list_readings(ctx, tables, set);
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
        if (has_all && (differs || table - tables < CP_COMMON_PALETTES)) return differs;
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
