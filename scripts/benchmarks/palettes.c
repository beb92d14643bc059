/* bench_palettes [SEED] matches random subsets of palettes that are in no table, and prints how
 * many get wrong colour numbers and how many are refused. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "packer/stage/graphics/palette_fit.h"
#include "tests/support/random.h"

enum { SETS_PER_TABLE = 12, MAX_TABLES = 128 };
enum { RELATED = CP_COLORS * 20 * 20 }; /* the summed distance of two versions of one palette */

typedef enum { TABLE_OUT, RELATIVES_OUT, ADJUSTED, ROUNDED, TRIAL_COUNT } trial;

static const char *const trial_names[] = {"its table left out", "its relatives too",
                                          "gamma and saturation", "off by up to 3"};
static const uint32_t bands[][2] = {{2, 4}, {5, 8}, {9, 12}, {13, 16}};

static bool is_left_out(trial kind, const cp_palette_table *truth, const cp_palette_table *table)
{
    uint32_t distance = 0;
    for (size_t i = 0; i < CP_COLORS; i++)
        distance += cp_color_distance(truth->rgb[i], table->rgb[i]);
    return kind == TABLE_OUT ? table == truth : kind == RELATIVES_OUT && distance < RELATED;
}

static uint32_t distort(uint32_t rgb, double gamma, double saturation, uint64_t *seed)
{
    const double grey = 0.299 * (rgb >> 16) + 0.587 * (rgb >> 8 & 255) + 0.114 * (rgb & 255);
    uint32_t result = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const double tinted = fmax(0, grey + ((rgb >> shift & 255) - grey) * saturation);
        const double value = 255 * pow(tinted / 255, gamma) + random_below(seed, 7) - 3;
        result |= (uint32_t)lround(fmin(255, fmax(0, value))) << shift;
    }
    return result;
}

typedef struct {
    unsigned sets, wrong, refused;
} tally;

static void try_set(trial kind, const cp_palette_table *truth, const cp_palette_table *known,
                    size_t size, uint64_t *seed, tally *sum)
{
    const double gamma = kind == ADJUSTED ? 0.85 + random_below(seed, 31) / 100.0 : 1;
    const double saturation = kind == ADJUSTED ? 0.8 + random_below(seed, 41) / 100.0 : 1;
    cp_color_set set = {0};
    uint8_t numbers[CP_COLORS];
    for (uint8_t color = 0; color < (uint8_t)CP_COLORS; color++) {
        if (random_below(seed, CP_COLORS - color) >= size - set.count) continue;
        const uint32_t rgb = truth->rgb[color];
        numbers[set.count] = color;
        set.at[set.count++] =
            (cp_color_use){kind >= ADJUSTED ? distort(rgb, gamma, saturation, seed) : rgb, 1};
    }
    cp_ctx *ctx = cp_ctx_new();
    cp_palette palette;
    const bool fits = cp_palette_fit(ctx, known, cp_in(""), &set, CP_FIT_SURELY, &palette);
    bool is_wrong = false;
    for (size_t i = 0; fits && i < set.count; i++)
        is_wrong |= cp_nearest_color(palette.rgb, set.at[i].rgb) != numbers[i];
    *sum = (tally){sum->sets + 1, sum->wrong + is_wrong, sum->refused + !fits};
    cp_ctx_free(ctx);
}

static tally try_band(trial kind, const uint32_t band[2], uint64_t *seed)
{
    tally sum = {0};
    for (const cp_palette_table *truth = cp_palette_tables; truth->name; truth++) {
        /* No picture in this palette can tell its white from its light grey. */
        if (truth->rgb[1] == truth->rgb[15]) continue;
        cp_palette_table known[MAX_TABLES] = {{0}}, *end = known;
        for (const cp_palette_table *table = cp_palette_tables; table->name; table++)
            if (!is_left_out(kind, truth, table)) *end++ = *table;
        for (uint32_t i = 0; i < SETS_PER_TABLE; i++)
            try_set(kind, truth, known, band[0] + i % (band[1] - band[0] + 1), seed, &sum);
    }
    return sum;
}

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    printf("%-22s", "% wrong / refused");
    for (size_t i = 0; i < CP_COUNT(bands); i++)
        printf(" %2u-%-2u colours", bands[i][0], bands[i][1]);
    for (trial kind = 0; kind < TRIAL_COUNT; kind++) {
        printf("\n%-22s", trial_names[kind]);
        for (size_t i = 0; i < CP_COUNT(bands); i++) {
            const tally sum = try_band(kind, bands[i], &seed);
            printf("  %5.1f / %4.1f", 100.0 * sum.wrong / sum.sets, 100.0 * sum.refused / sum.sets);
        }
    }
    printf("\n");
    return 0;
}
