/* An unknown palette is taken to be a known one that has strayed, by any amount, in the ways that
 * the known ones differ from each other: where the greys are light, so are the hues. That is a
 * mixture of multivariate t distributions, one around each table, with the tables' covariance. */
#include "packer/stage/graphics/palette_odds.h"

#include <math.h>

enum { CHANNELS = 3, VALUES = CP_COLORS * CHANNELS };

/* Chosen with scripts/bench palettes. */
static const double channel_variance = 100; /* what any one value may be off by itself */
static const double color_slack = 1.1;      /* and any one colour, as a factor of its variance */
static const double freedom = 2;            /* the t distribution's degrees */
static const double rounding = 0.1;         /* a table that fits better than this does so by luck */

typedef struct {
    double at[VALUES][VALUES]; /* the lower triangle */
} matrix;

struct cp_palette_model {
    const cp_palette_table *tables;
    double covariance[VALUES][VALUES];
};

static double channel(uint32_t rgb, size_t value)
{
    return rgb >> value % CHANNELS * 8 & 0xff;
}

cp_palette_model *cp_palette_model_new(cp_ctx *ctx, const cp_palette_table *tables)
{
    cp_palette_model *model = CP_NEW(ctx, cp_palette_model, 1);
    model->tables = tables;
    double sums[VALUES] = {0}, count = 0;
    for (const cp_palette_table *table = tables; table->name; table++) {
        double values[VALUES];
        for (size_t a = 0; a < VALUES; a++) values[a] = channel(table->rgb[a / CHANNELS], a);
        for (size_t a = 0; a < VALUES; a++) {
            sums[a] += values[a];
            for (size_t b = 0; b < VALUES; b++) model->covariance[a][b] += values[a] * values[b];
        }
        count++;
    }
    for (size_t a = 0; a < VALUES; a++) {
        double *row = model->covariance[a];
        for (size_t b = 0; b < VALUES; b++) {
            row[b] = (row[b] - sums[a] * sums[b] / count) / count;
            if (a / CHANNELS == b / CHANNELS) row[b] *= color_slack;
        }
        row[a] += channel_variance;
    }
    return model;
}

/* The Cholesky factor of the covariance of `size` values of these colours. */
static void factorize(const cp_palette_model *model, const uint8_t *numbers, size_t size,
                      matrix *factor)
{
    for (size_t a = 0; a < size; a++)
        for (size_t b = 0; b <= a; b++) {
            double rest =
                model->covariance[(size_t)numbers[a / CHANNELS] * CHANNELS + a % CHANNELS]
                                 [(size_t)numbers[b / CHANNELS] * CHANNELS + b % CHANNELS];
            for (size_t k = 0; k < b; k++) rest -= factor->at[a][k] * factor->at[b][k];
            factor->at[a][b] = a == b ? sqrt(rest) : rest / factor->at[b][b];
        }
}

/* The squared Mahalanobis distance of the set from the table's colours of these numbers. */
static double distance(const matrix *factor, const cp_color_set *set, const uint8_t *numbers,
                       const cp_palette_table *table)
{
    double whitened[VALUES], sum = 0;
    for (size_t a = 0; a < set->count * CHANNELS; a++) {
        const size_t i = a / CHANNELS;
        double rest = channel(set->at[i].rgb, a) - channel(table->rgb[numbers[i]], a);
        for (size_t k = 0; k < a; k++) rest -= factor->at[a][k] * whitened[k];
        whitened[a] = rest / factor->at[a][a];
        sum += whitened[a] * whitened[a];
    }
    return sum;
}

double cp_palette_likelihood(const cp_palette_model *model, const cp_color_set *set,
                             const uint8_t *numbers)
{
    const size_t size = set->count * CHANNELS;
    matrix factor;
    factorize(model, numbers, size, &factor);
    double sum = 0;
    for (const cp_palette_table *table = model->tables; table->name; table++)
        sum +=
            pow(rounding + distance(&factor, set, numbers, table), -(freedom + (double)size) / 2);
    for (size_t a = 0; a < size; a++) sum /= factor.at[a][a];
    return sum;
}
