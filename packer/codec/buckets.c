#include "packer/codec/buckets.h"

cp_bucket cp_bucket_of(const cp_buckets *code, uint32_t number)
{
    cp_bucket bucket = {0, 1};
    while (bucket.index < code->count && (number - bucket.first) >> code->widths[bucket.index])
        bucket.first += 1U << code->widths[bucket.index++];
    return bucket;
}

uint32_t cp_bucket_start(const cp_buckets *code, uint32_t index)
{
    uint32_t first = 1;
    for (uint32_t i = 0; i < index; i++) first += 1U << code->widths[i];
    return first;
}

/* Each array is by how many numbers the earlier buckets hold. */
typedef struct {
    uint32_t last;
    uint32_t *uses_up_to;
    uint32_t *bits; /* the fewest that the remaining numbers take, in the buckets done so far */
} fitting;

/* Puts one more bucket in front of those done. A number's bits depend only on later ones. */
static void prepend_bucket(fitting *f, uint32_t prefix_bits, uint8_t widest, uint8_t *best_widths)
{
    for (uint32_t held = 0; held <= f->last; held++) {
        uint32_t fewest = UINT32_MAX, end = 0;
        for (uint8_t width = 0; width <= widest && (width == 0 || end < f->last); width++) {
            end = CP_MIN(held + (1U << width), f->last);
            const uint32_t uses = f->uses_up_to[end] - f->uses_up_to[held];
            const uint32_t bits = uses * (prefix_bits + width) + f->bits[end];
            if (bits < fewest) fewest = bits, best_widths[held] = width;
        }
        f->bits[held] = fewest;
    }
}

uint32_t cp_fit_buckets(cp_ctx *ctx, cp_buckets *code, const cp_bucket_demand *demand)
{
    uint32_t last = demand->last;
    while (last && !demand->uses[last]) last--;
    const size_t row = last + 1;
    fitting f = {last, CP_NEW(ctx, uint32_t, row), CP_NEW(ctx, uint32_t, row)};
    for (uint32_t n = 1; n <= last; n++) f.uses_up_to[n] = f.uses_up_to[n - 1] + demand->uses[n];
    for (uint32_t held = 0; held <= last; held++)
        f.bits[held] = (f.uses_up_to[last] - f.uses_up_to[held]) * demand->outside_bits;
    uint8_t *widths = cp_alloc(ctx, code->count, row);
    for (uint32_t i = code->count; i--;)
        prepend_bucket(&f, code->prefix_bits[i], i ? demand->widest : demand->widest_first,
                       widths + i * row);
    for (uint32_t i = 0, held = 0; i < code->count; i++) {
        code->widths[i] = widths[i * row + held];
        held = CP_MIN(held + (1U << code->widths[i]), last);
    }
    const uint32_t bits = f.bits[0];
    cp_free(widths);
    cp_free(f.bits);
    cp_free(f.uses_up_to);
    return bits;
}
