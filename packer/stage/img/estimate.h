/* estimate.h: a quick model of what LZ77 with gamma codes makes of a plane. */
#ifndef CP_ESTIMATE_H
#define CP_ESTIMATE_H

#include "formats/base/bytes.h"

/* The size of a gamma code for `value`, which is at least 1. */
static inline uint32_t cp_gamma_bits(size_t value)
{
    return 2 * (uint32_t)(31 - __builtin_clz((uint32_t)value)) + 1;
}

/* What the `length`th literal of a run adds. */
static inline uint32_t cp_literal_bits(size_t length)
{
    return 8 + (length == 1 ? 2 : cp_gamma_bits(length) - cp_gamma_bits(length - 1));
}

/* `length` is at least 2. */
static inline uint32_t cp_match_bits(size_t offset, size_t length)
{
    return 8 + cp_gamma_bits((offset - 1) / 128 + 1) + cp_gamma_bits(length - 1);
}

/* A match after literals, with the offset of the one before. */
static inline uint32_t cp_repeat_bits(size_t length)
{
    return 1 + cp_gamma_bits(length);
}

/* The cheapest known way to code a plane up to some place. */
typedef struct {
    uint32_t bits;
    uint32_t offset; /* of its last match */
    uint32_t length; /* of its last match, or of the run of literals that it ends in */
} cp_arrival;

static inline void cp_arrive(cp_arrival *at, size_t bits, size_t offset, size_t length)
{
    if (!at->length || bits < at->bits)
        *at = (cp_arrival){(uint32_t)bits, (uint32_t)offset, (uint32_t)length};
}

uint32_t cp_estimate_bits(cp_span bytes);

#endif
