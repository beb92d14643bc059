/* matches.h: find, for every position of the input, the earlier bytes worth copying. */
#ifndef CP_MATCHES_H
#define CP_MATCHES_H

#include "formats/base/bytes.h"

enum { CP_MOST_NEAREST = 32 }; /* at one position; the longest is always among them */

typedef struct {
    uint16_t offset; /* how far back the copy starts */
    uint16_t length;
} cp_match;

typedef struct {
    uint32_t depth; /* earlier positions to compare with, at most */
    uint32_t nice;  /* a match this long ends the search at its position */
    /* How many earlier places of the next two bytes to search for gapped matches: those that go
     * on after a few other bytes, and so pay for a farther offset by repeating it. */
    uint32_t gapped_depth;
    bool single_bytes; /* also report the nearest match of length 1 */
} cp_match_opts;

/* Position p has list[first[p]] up to list[first[p + 1]]: the nearest match of each length, by
 * rising length, and then its gapped matches. No match can be lengthened. */
typedef struct {
    cp_span raw;
    uint32_t *first;
    cp_match *list;
} cp_matches;

/* `raw` holds up to 65,536 bytes. */
cp_matches cp_find_matches(cp_ctx *ctx, cp_span raw, const cp_match_opts *opts);

static inline uint64_t cp_eight_bytes(const uint8_t *at)
{
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* How many bytes are equal from the start, up to `limit`. */
static inline uint32_t cp_common_length(const uint8_t *a, const uint8_t *b, uint32_t limit)
{
    uint32_t length = 0;
    for (; length + 8 <= limit; length += 8) {
        const uint64_t difference = cp_eight_bytes(a + length) ^ cp_eight_bytes(b + length);
        if (difference) return length + (uint32_t)__builtin_ctzll(difference) / 8;
    }
    while (length < limit && a[length] == b[length]) length++;
    return length;
}

/* Remembers where long matches end, so that measuring them at each of their positions takes
 * linear time. Start with all zeros, and ask at rising positions. */
typedef struct {
    struct {
        uint32_t offset, end;
    } known[512];
} cp_match_ends;

/* The whole length of the match at `at`; 0 if there is none. */
static inline uint32_t cp_match_length(cp_match_ends *ends, cp_span raw, uint32_t at,
                                       uint32_t offset)
{
    const uint32_t slot = offset % CP_COUNT(ends->known);
    if (ends->known[slot].offset != offset || ends->known[slot].end <= at) {
        const uint8_t *here = raw.data + at;
        ends->known[slot].offset = offset;
        ends->known[slot].end = at + cp_common_length(here, here - offset, (uint32_t)raw.size - at);
    }
    return ends->known[slot].end - at;
}

#endif
