/* The nearest matches come from a binary search tree of suffixes with the newest at its root, as
 * in Igor Pavlov's LZMA. A second pass adds the gapped ones, from a chain of the places of each
 * pair of bytes and from the offsets of the nearest matches ahead. */
#include "packer/codec/matches.h"

#include <string.h>

enum { HASH_BITS = 13, GAP_WINDOW = 16 };

/* Limits for one position, which bound time and memory. */
enum {
    MOST_GAPPED = 24,
    FORESIGHT = 48, /* the later matches whose offsets are tried */
    MOST_MATCHES = CP_MOST_NEAREST + MOST_GAPPED + FORESIGHT + 2,
};

/* A position plus 1, so that 0 is none. The last position has no pair and is never stored. */
typedef uint16_t link;

typedef CP_VEC(cp_match) match_list;

typedef struct {
    uint16_t at, offset;
} match_start;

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
    match_list found;
    cp_matches nearest; /* from the first pass */
    CP_VEC(match_start) starts;
    size_t next_start;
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
    const size_t crowded = f->found.count + CP_MOST_NEAREST;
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
        if (length > best) {
            if (f->found.count == crowded) f->found.count--;
            add(f, offset, best = length);
        }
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

/* Reports the matches here whose offsets begin a nearest match a little further on. */
static void find_foreseen(finder *f, uint32_t at, size_t first)
{
    const uint8_t *here = f->raw.data + at;
    while (f->next_start < f->starts.count && f->starts.at[f->next_start].at <= at) f->next_start++;
    const size_t end = CP_MIN(f->next_start + FORESIGHT, f->starts.count);
    for (size_t i = f->next_start; i < end; i++) {
        const uint32_t offset = f->starts.at[i].offset;
        if (offset <= at && memcmp(here, here - offset, 2) == 0 && !is_found(f, first, offset))
            add(f, offset, cp_match_length(&f->ends, f->raw, at, offset));
    }
}

static void find_at(finder *f, uint32_t at)
{
    if (f->opts.single_bytes) find_single_byte(f, at);
    if (at + 1 == f->raw.size) return;
    const uint32_t pair = f->raw.data[at] | (uint32_t)f->raw.data[at + 1] << 8;
    link *root = &f->roots[pair * 0x9e3779b1 >> (32 - HASH_BITS)];
    const link newest = *root;
    *root = (link)(at + 1);
    find_nearest(f, at, newest);
    if (f->chain) f->chain[at] = newest;
}

static void find_more_at(finder *f, uint32_t at)
{
    const size_t first = f->found.count;
    for (uint32_t i = f->nearest.first[at]; i < f->nearest.first[at + 1]; i++)
        f->found.at[f->found.count++] = f->nearest.list[i];
    if (at + GAP_WINDOW > f->raw.size) return;
    find_gapped(f, at, first);
    find_foreseen(f, at, first);
}

static cp_matches find_everywhere(cp_ctx *ctx, finder *f, void (*find)(finder *, uint32_t))
{
    f->found = (match_list){0};
    f->ends = (cp_match_ends){0};
    f->found.at = cp_reserve(ctx, NULL, &f->found.capacity, 2 * f->raw.size, sizeof(cp_match));
    uint32_t *first = CP_NEW(ctx, uint32_t, f->raw.size + 1);
    for (uint32_t at = 0; at < f->raw.size; at++) {
        if (f->found.count + MOST_MATCHES > f->found.capacity)
            f->found.at = cp_reserve(ctx, f->found.at, &f->found.capacity,
                                     f->found.count + MOST_MATCHES, sizeof(cp_match));
        find(f, at);
        first[at + 1] = (uint32_t)f->found.count;
    }
    return (cp_matches){f->raw, first, f->found.at};
}

/* Lists the nearest matches that cannot begin a byte earlier. */
static void list_starts(cp_ctx *ctx, finder *f)
{
    for (uint32_t at = 1; at < f->raw.size; at++) {
        for (uint32_t i = f->nearest.first[at]; i < f->nearest.first[at + 1]; i++) {
            const cp_match match = f->nearest.list[i];
            if (match.length > 1 && match.offset < at &&
                f->raw.data[at - 1] != f->raw.data[at - 1 - match.offset])
                CP_PUSH(ctx, f->starts, (match_start){(uint16_t)at, match.offset});
        }
    }
}

cp_matches cp_find_matches(cp_ctx *ctx, cp_span raw, const cp_match_opts *opts)
{
    finder *f = CP_NEW(ctx, finder, 1);
    f->raw = raw;
    f->opts = *opts;
    f->nodes = CP_NEW(ctx, struct node, raw.size);
    if (opts->gapped_depth) f->chain = CP_NEW(ctx, link, raw.size);
    cp_matches matches = find_everywhere(ctx, f, find_at);
    if (opts->gapped_depth) {
        f->nearest = matches;
        list_starts(ctx, f);
        matches = find_everywhere(ctx, f, find_more_at);
    }
    cp_free(f->nearest.first);
    cp_free(f->nearest.list);
    cp_free(f->starts.at);
    cp_free(f->chain);
    cp_free(f->nodes);
    cp_free(f);
    return matches;
}
