#include "tests/support/damage.h"

#include <ctype.h>

#include "formats/base/text.h"
#include "tests/support/random.h"

typedef enum { CUT, BYTE, NUMBER, OTHER_NUMBER, WORD, DROPPED_LINE, MOVED_LINE, CHANGES } change;

static const char *const edges[] = {
    "0",     "1",     "2",     "3",       "7",          "8",          "16",          "63",
    "64",    "127",   "128",   "255",     "256",        "257",        "4096",        "32767",
    "32768", "65535", "65536", "1000000", "2147483647", "2147483648", "4294967295",  "4294967296",
    "-1",    "-128",  "-129",  "-32769",  "0.5",        "1e300",      "-2147483648", "null",
};

static int is_in_line(int character)
{
    return character != '\n';
}

/* A run of bytes that `belongs` accepts, from a random place on; empty if none follows. */
static cp_range some_run(cp_span text, int (*belongs)(int), uint64_t *seed)
{
    uint32_t start = random_below(seed, (uint32_t)text.size);
    while (start < text.size && !belongs(text.data[start])) start++;
    uint32_t end = start;
    while (start && belongs(text.data[start - 1])) start--;
    while (end < text.size && belongs(text.data[end])) end++;
    return (cp_range){start, end};
}

static cp_span some_part(cp_span text, int (*belongs)(int), uint64_t *seed)
{
    const cp_range run = some_run(text, belongs, seed);
    return cp_slice(text, run.start, run.end - run.start);
}

static cp_span replaced(cp_ctx *ctx, cp_span whole, cp_range old, cp_span part)
{
    cp_buf result = {0};
    cp_put_span(ctx, &result, cp_slice(whole, 0, old.start));
    cp_put_span(ctx, &result, part);
    cp_put_span(ctx, &result, cp_slice(whole, old.end, SIZE_MAX));
    return cp_buf_span(result);
}

cp_span damaged(cp_ctx *ctx, cp_span whole, uint64_t *seed)
{
    if (!whole.size) return whole;
    const change kind = (change)random_below(seed, CHANGES);
    const uint32_t at = random_below(seed, (uint32_t)whole.size);
    if (kind == CUT) return cp_slice(whole, 0, at);
    if (kind == BYTE) {
        const uint8_t value = (uint8_t)random_below(seed, 256);
        return replaced(ctx, whole, (cp_range){at, at + 1}, (cp_span){&value, 1});
    }
    int (*const belongs)(int) = kind < WORD ? isdigit : kind == WORD ? isalpha : is_in_line;
    const cp_range old = some_run(whole, belongs, seed);
    if (kind == NUMBER)
        return replaced(ctx, whole, old, cp_text_span(edges[random_below(seed, CP_COUNT(edges))]));
    if (kind == DROPPED_LINE) return replaced(ctx, whole, old, (cp_span){0});
    return replaced(ctx, whole, old, some_part(whole, belongs, seed));
}
