#include "packer/stage/img/estimate.h"

enum { CHAIN_DEPTH = 24, LONG_MATCH = 48, HASH_BITS = 13 };

typedef struct {
    cp_span bytes;
    cp_arrival *by_literal, *by_match; /* length 0: not reached */
    uint32_t *latest, *earlier;        /* hash chains of places, plus 1 */
} parse;

static size_t match_length(const parse *p, size_t at, size_t offset)
{
    const uint8_t *data = p->bytes.data;
    size_t end = at;
    while (end < p->bytes.size && data[end] == data[end - offset]) end++;
    return end - at;
}

static void chain(parse *p, size_t at)
{
    if (at + 1 >= p->bytes.size) return;
    const uint32_t pair = (uint32_t)p->bytes.data[at] << 8 | p->bytes.data[at + 1];
    uint32_t *latest = &p->latest[pair * 2654435761U >> (32 - HASH_BITS)];
    p->earlier[at] = *latest;
    *latest = (uint32_t)at + 1;
}

/* Goes on from `at` in every way, and returns the longest match. */
static size_t expand(parse *p, size_t at)
{
    const cp_arrival *literal = &p->by_literal[at], *match = &p->by_match[at];
    uint32_t bits = UINT32_MAX;
    if (match->length) {
        bits = match->bits;
        cp_arrive(&p->by_literal[at + 1], bits + cp_literal_bits(1), match->offset, 1);
    }
    if (literal->length) {
        bits = CP_MIN(bits, literal->bits);
        cp_arrive(&p->by_literal[at + 1], literal->bits + cp_literal_bits(literal->length + 1),
                  literal->offset, literal->length + 1);
        for (size_t n = match_length(p, at, literal->offset); n; n--)
            cp_arrive(&p->by_match[at + n], literal->bits + cp_repeat_bits(n), literal->offset, n);
    }
    size_t longest = 1;
    uint32_t source = p->earlier[at];
    for (int depth = 0; source && depth < CHAIN_DEPTH; depth++, source = p->earlier[source - 1]) {
        const size_t offset = at + 1 - source, length = match_length(p, at, offset);
        while (longest < length) {
            longest++;
            cp_arrive(&p->by_match[at + longest], bits + cp_match_bits(offset, longest), offset,
                      longest);
        }
    }
    return longest;
}

uint32_t cp_estimate_bits(cp_span bytes)
{
    if (!bytes.size) return 0;
    cp_ctx *scratch = cp_ctx_new();
    parse p = {bytes, CP_NEW(scratch, cp_arrival, bytes.size + 1),
               CP_NEW(scratch, cp_arrival, bytes.size + 1),
               CP_NEW(scratch, uint32_t, 1 << HASH_BITS), CP_NEW(scratch, uint32_t, bytes.size)};
    p.by_literal[1] = (cp_arrival){cp_literal_bits(1), 1, 1};
    for (size_t at = 0, next = 1; at < bytes.size; at++) {
        chain(&p, at);
        if (at < next) continue;
        const size_t longest = expand(&p, at);
        next = at + (longest >= LONG_MATCH ? longest : 1);
    }
    cp_arrival end = p.by_match[bytes.size];
    if (p.by_literal[bytes.size].length) cp_arrive(&end, p.by_literal[bytes.size].bits, 0, 1);
    cp_ctx_free(scratch);
    return end.bits;
}
