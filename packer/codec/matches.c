/* The nearest matches come from a binary search tree of suffixes with the newest at its root, as
 * in Igor Pavlov's LZMA. The gapped ones come from a chain of the places of each pair of bytes. */
#include "packer/codec/matches.h"

enum { HASH_BITS = 13, GAP_WINDOW = 16, MOST_GAPPED = 12 };

/* A position plus 1, so that 0 is none. The last position has no pair and is never stored. */
typedef uint16_t link;

typedef struct {
    cp_span raw;
    cp_match_opts opts;
    link roots[1 << HASH_BITS];
    uint32_t after_last[256]; /* by byte value */
    struct node {
        link smaller, larger;
    } * nodes;
    link *chain;
    cp_match_ends ends;
    CP_VEC(cp_match) found;
} finder;

static void add(finder *f, uint32_t offset, uint32_t length)
{
    f->found.at[f->found.count++] = (cp_match){(uint16_t)offset, (uint16_t)length};
}

static void find_single_byte(finder *f, uint32_t at)
{
    const uint8_t *here = f->raw.data + at;
    const uint32_t after = f->after_last[*here];
    f->after_last[*here] = at + 1;
    if (after && (at + 1 == f->raw.size || f->raw.data[after] != here[1]))
        add(f, at + 1 - after, 1);
}

/* Makes `at` the root of the tree whose root was `next`, and reports the matches on the way. */
static void find_nearest(finder *f, uint32_t at, link next)
{
    const uint8_t *here = f->raw.data + at;
    const uint32_t limit = CP_MIN(f->opts.nice, (uint32_t)f->raw.size - at);
    link *smaller = &f->nodes[at].smaller, *larger = &f->nodes[at].larger;
    uint32_t best = 1;
    for (uint32_t steps = f->opts.depth; next && steps; steps--) {
        const uint32_t offset = at + 1 - next;
        const uint8_t *there = here - offset;
        const uint32_t length = cp_common_length(here, there, limit);
        struct node *node = &f->nodes[next - 1];
        if (length == limit) {
            add(f, offset, cp_match_length(&f->ends, f->raw, at, offset));
            *smaller = node->smaller;
            *larger = node->larger;
            return;
        }
        if (length > best) add(f, offset, best = length);
        if (there[length] < here[length]) {
            *smaller = next;
            smaller = &node->larger;
            next = *smaller;
        } else {
            *larger = next;
            larger = &node->smaller;
            next = *larger;
        }
    }
    *smaller = *larger = 0;
}

/* Bit n is set if a[n] equals b[n]. */
static uint32_t equal_bytes(const uint8_t *a, const uint8_t *b)
{
    const uint64_t low_bits = 0x7f7f7f7f7f7f7f7f, gather = 0x0002040810204081;
    const uint64_t difference = cp_eight_bytes(a) ^ cp_eight_bytes(b);
    const uint64_t zeros = ~(((difference & low_bits) + low_bits) | difference | low_bits);
    return (uint32_t)(zeros * gather >> 56);
}

static bool is_covered(uint32_t pattern, const uint32_t *patterns, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (!(pattern & ~patterns[i])) return true;
    return false;
}

static bool is_found(const finder *f, size_t first, uint32_t offset)
{
    for (size_t i = first; i < f->found.count; i++)
        if (f->found.at[i].offset == offset) return true;
    return false;
}

/* Reports each match that has an equal byte where no nearer one has. */
static void find_gapped(finder *f, uint32_t at, size_t first)
{
    const uint8_t *here = f->raw.data + at;
    uint32_t patterns[MOST_GAPPED], count = 0;
    link next = f->chain[at];
    for (uint32_t steps = f->opts.gapped_depth; next && steps; steps--, next = f->chain[next - 1]) {
        const uint32_t offset = at + 1 - next;
        const uint8_t *there = here - offset;
        const uint32_t pattern = equal_bytes(here, there) | equal_bytes(here + 8, there + 8) << 8;
        if ((pattern & 3) != 3 || is_covered(pattern, patterns, count)) continue;
        if (!is_found(f, first, offset))
            add(f, offset, cp_match_length(&f->ends, f->raw, at, offset));
        patterns[count++] = pattern;
        if (count == MOST_GAPPED || pattern == (1 << GAP_WINDOW) - 1) return;
    }
}

static void find_at(finder *f, uint32_t at)
{
    const size_t first = f->found.count;
    if (f->opts.single_bytes) find_single_byte(f, at);
    if (at + 1 == f->raw.size) return;
    const uint32_t pair = f->raw.data[at] | (uint32_t)f->raw.data[at + 1] << 8;
    link *root = &f->roots[pair * 0x9e3779b1 >> (32 - HASH_BITS)];
    const link newest = *root;
    *root = (link)(at + 1);
    find_nearest(f, at, newest);
    if (!f->chain || at + GAP_WINDOW > f->raw.size) return;
    f->chain[at] = newest;
    find_gapped(f, at, first);
}

cp_matches cp_find_matches(cp_ctx *ctx, cp_span raw, const cp_match_opts *opts)
{
    finder *f = CP_NEW(ctx, finder, 1);
    f->raw = raw;
    f->opts = *opts;
    f->nodes = CP_NEW(ctx, struct node, raw.size);
    if (opts->gapped_depth) f->chain = CP_NEW(ctx, link, raw.size);
    const size_t most_at_once = 1 + opts->depth + MOST_GAPPED;
    f->found.at = cp_reserve(ctx, NULL, &f->found.capacity, 2 * raw.size, sizeof(cp_match));
    uint32_t *first = CP_NEW(ctx, uint32_t, raw.size + 1);
    for (uint32_t at = 0; at < raw.size; at++) {
        if (f->found.count + most_at_once > f->found.capacity)
            f->found.at = cp_reserve(ctx, f->found.at, &f->found.capacity,
                                     f->found.count + most_at_once, sizeof(cp_match));
        find_at(f, at);
        first[at + 1] = (uint32_t)f->found.count;
    }
    const cp_matches matches = {raw, first, f->found.at};
    cp_free(f->chain);
    cp_free(f->nodes);
    cp_free(f);
    return matches;
}
