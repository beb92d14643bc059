/* buckets.h: a code for the numbers from 1 up, fitted to how often each occurs.
 *
 * Bucket 0 holds the first 2^width numbers, bucket 1 the next, and so on. A number is coded as its
 * bucket and its place in it, as in Magnus Lind's Exomizer. */
#ifndef CP_BUCKETS_H
#define CP_BUCKETS_H

#include "formats/base/ctx.h"

enum { CP_MOST_BUCKETS = 16 };

typedef struct {
    uint32_t count;
    uint8_t widths[CP_MOST_BUCKETS];
    uint8_t prefix_bits[CP_MOST_BUCKETS]; /* what it takes to name each bucket */
} cp_buckets;

typedef struct {
    uint32_t index; /* `count` if the number is in no bucket */
    uint32_t first; /* the bucket's first number */
} cp_bucket;

cp_bucket cp_bucket_of(const cp_buckets *code, uint32_t number);
uint32_t cp_bucket_start(const cp_buckets *code, uint32_t index);

typedef struct {
    const uint32_t *uses; /* of each number up to `last` */
    uint32_t last;
    uint8_t widest, widest_first;
    uint32_t outside_bits; /* what a number in no bucket costs */
} cp_bucket_demand;

/* Sets the widths that take the fewest bits, and returns those bits. */
uint32_t cp_fit_buckets(cp_ctx *ctx, cp_buckets *code, const cp_bucket_demand *demand);

#endif
