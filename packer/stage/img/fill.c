/* A shortest-path parse in which a match only has to agree in the bits that matter. What a path
 * can match depends on the bytes that it chose before, so each arrival has its own history. */
#include "packer/stage/img/fill.h"

#include <string.h>

#include "packer/stage/img/estimate.h"

enum { MAX_PART = 1000, LONG_MATCH = 64 };
enum { LITERAL, MATCH, KINDS };

typedef struct {
    cp_arrival way;
    const uint8_t *before; /* the history of the arrival that it goes on from */
} arrival;

typedef struct {
    const uint8_t *bytes, *masks;
    size_t count;
    arrival (*at)[KINDS];
    uint8_t *free_space; /* for histories */
} filling;

static void arrive(arrival *to, const uint8_t *before, size_t bits, size_t offset, size_t length)
{
    if (to->way.length && bits >= to->way.bits) return;
    *to = (arrival){{(uint32_t)bits, (uint32_t)offset, (uint32_t)length}, before};
}

static const uint8_t *write_history(filling *f, size_t end, int kind)
{
    const arrival *a = &f->at[end][kind];
    const size_t start = end - (kind == MATCH ? a->way.length : 1);
    uint8_t *history = memcpy(f->free_space, a->before, start);
    f->free_space += end;
    for (size_t i = start; i < end; i++)
        history[i] = kind == MATCH ? history[i - a->way.offset] : f->bytes[i];
    return history;
}

static size_t match_length(const filling *f, const uint8_t *history, size_t at, size_t offset)
{
    size_t end = at;
    for (size_t from = at - offset; end < f->count; end++) {
        if ((history[from] ^ f->bytes[end]) & f->masks[end]) break;
        if (++from == at) from -= offset;
    }
    return end - at;
}

static size_t find_matches(filling *f, size_t at, const uint8_t *history, uint32_t bits)
{
    size_t longest = 1;
    for (size_t offset = 1; offset <= at && at + longest < f->count; offset++) {
        /* Only a match that agrees in the byte after the longest so far can be longer. */
        const size_t probe = at - offset + (longest < offset ? longest : longest % offset);
        if ((history[probe] ^ f->bytes[at + longest]) & f->masks[at + longest]) continue;
        for (const size_t length = match_length(f, history, at, offset); longest < length;) {
            longest++;
            arrive(&f->at[at + longest][MATCH], history, bits + cp_match_bits(offset, longest),
                   offset, longest);
        }
    }
    return longest;
}

static int cheaper_kind(const arrival *pair)
{
    if (!pair[MATCH].way.length || !pair[LITERAL].way.length) return pair[MATCH].way.length != 0;
    return pair[MATCH].way.bits <= pair[LITERAL].way.bits;
}

/* Goes on from `at` in every way, and returns the longest match. */
static size_t expand(filling *f, size_t at)
{
    size_t longest = 1;
    for (int kind = 0; kind < KINDS; kind++) {
        const cp_arrival way = f->at[at][kind].way;
        if (!way.length) continue;
        const uint8_t *history = write_history(f, at, kind);
        const size_t run = kind == LITERAL ? way.length + 1 : 1;
        arrive(&f->at[at + 1][LITERAL], history, way.bits + cp_literal_bits(run), way.offset, run);
        for (size_t n = kind == LITERAL ? match_length(f, history, at, way.offset) : 0; n; n--)
            arrive(&f->at[at + n][MATCH], history, way.bits + cp_repeat_bits(n), way.offset, n);
        if (kind == cheaper_kind(f->at[at])) longest = find_matches(f, at, history, way.bits);
    }
    return longest;
}

static void fill_part(uint8_t *bytes, const uint8_t *masks, size_t count)
{
    cp_ctx *scratch = cp_ctx_new();
    filling f = {bytes, masks, count, cp_alloc(scratch, count + 1, sizeof *f.at),
                 CP_NEW(scratch, uint8_t, count * (count + 1))};
    arrive(&f.at[1][LITERAL], bytes, cp_literal_bits(1), 1, 1);
    for (size_t at = 1; at < count;) {
        const size_t longest = expand(&f, at);
        at += longest >= LONG_MATCH ? longest - LONG_MATCH / 2 : 1;
    }
    memcpy(bytes, write_history(&f, count, cheaper_kind(f.at[count])), count);
    cp_ctx_free(scratch);
}

void cp_fill_free_bits(uint8_t *bytes, const uint8_t *masks, size_t count)
{
    for (size_t at = 0; at < count; at += MAX_PART)
        fill_part(bytes + at, masks + at, CP_MIN(count - at, MAX_PART));
}
