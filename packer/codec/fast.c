/* fast: whole bytes only. A token counts the literals that come first and names the copy after
 * them, so that the decoder jumps straight into unrolled code. */
#include "formats/base/c64.h"
#include "packer/codec/format.h"
#include "packer/codec/parser.h"

enum {
    ACTION_BITS = 5,
    ACTIONS = 1 << ACTION_BITS,
    MANY_LITERALS = 7, /* a byte gives their count */
    LITERAL_BLOCK = 128,
    MORE_LITERALS = 0, /* as a count: a whole block, and another count */
    LONGEST = 120,
    END = 0, /* as a repeat's length */
};

typedef enum { NEAR, MIDDLE, FAR, REPEAT, FILL, ZEROS, KINDS } kind;

/* A kind has an action for each length from `shortest` to `longest`. If it is `open`, one more
 * takes its length from a byte. The cycles are the decoder's, without the copying. */
static const struct {
    uint8_t first_action, shortest, longest;
    bool open;
    uint8_t operand_size, cycles;
} kinds[KINDS] = {
    [NEAR] = {0, 3, 8, true, 1, 50},  [MIDDLE] = {7, 3, 4, false, 1, 50},
    [FAR] = {9, 4, 10, true, 2, 56},  [REPEAT] = {17, 2, 6, true, 0, 32},
    [FILL] = {23, 3, 5, true, 1, 44}, [ZEROS] = {27, 2, 5, true, 0, 38},
};

enum {
    OPEN_CYCLES = 34,
    COPY_CYCLES = 13,
    FILL_CYCLES = 8,
    LITERAL_CYCLES = 16,
    FIRST_LITERAL_CYCLES = 30,
    COUNTED_LITERAL_CYCLES = 70, /* the one that makes a run need a count */
};

typedef struct {
    const uint8_t *raw;
    cp_price cycle;
    cp_price prices[KINDS][LONGEST + 1];
} model;

static bool has_action(kind k, uint32_t length)
{
    return length >= kinds[k].shortest && length <= kinds[k].longest;
}

static uint32_t open_action(kind k)
{
    return kinds[k].first_action + kinds[k].longest + 1U - kinds[k].shortest;
}

static cp_price action_price(kind k, uint32_t length, cp_price cycle)
{
    const bool open = !has_action(k, length);
    if (open && (!kinds[k].open || length < kinds[k].shortest)) return CP_NEVER;
    const uint32_t cycles = kinds[k].cycles + (open ? OPEN_CYCLES : 0U) +
                            length * (k >= FILL ? FILL_CYCLES : COPY_CYCLES);
    return CP_BYTE * (1U + kinds[k].operand_size + open) + cycle * cycles;
}

static kind match_kind(uint32_t offset, uint32_t length)
{
    if (offset <= CP_PAGE) return NEAR;
    return offset <= 2 * CP_PAGE && has_action(MIDDLE, length) ? MIDDLE : FAR;
}

static kind fill_kind(uint8_t value)
{
    return value ? FILL : ZEROS;
}

static cp_price literal_price(const void *prices, const cp_path *from, uint32_t at)
{
    (void)at;
    const cp_price cycle = ((const model *)prices)->cycle;
    const uint32_t run = cp_literal_run(from);
    if (run == 0) return CP_BYTE + cycle * FIRST_LITERAL_CYCLES;
    if (run == MANY_LITERALS - 1 || run % LITERAL_BLOCK == 0)
        return 2 * CP_BYTE + cycle * COUNTED_LITERAL_CYCLES;
    return CP_BYTE + cycle * (run < MANY_LITERALS ? LITERAL_CYCLES : COPY_CYCLES);
}

static cp_price opening_price(const void *prices, const cp_path *from, uint32_t at)
{
    (void)prices, (void)from, (void)at;
    return 0;
}

static cp_price match_price(const void *prices, const cp_path *from, uint32_t offset,
                            uint32_t length)
{
    (void)from;
    return ((const model *)prices)->prices[match_kind(offset, length)][length];
}

static cp_price repeat_price(const void *prices, const cp_path *from, uint32_t at, uint32_t length)
{
    (void)from, (void)at;
    return ((const model *)prices)->prices[REPEAT][length];
}

static cp_price fill_price(const void *prices, const cp_path *from, uint32_t at, uint32_t length)
{
    (void)from;
    const model *m = prices;
    return m->prices[fill_kind(m->raw[at])][length];
}

/* The less an input packs, the smaller a part of its stream one byte is, and the more bytes a
 * cycle is worth. The bytes that start no good match stand for the stream's size. */
static cp_price cycle_price(const cp_matches *matches)
{
    enum { GOOD_LENGTH = 4, LEAST_PRICE = 16, PRICE_RANGE = 38 };
    size_t unmatched = 0;
    for (size_t at = 0; at < matches->raw.size; at++) {
        const uint32_t end = matches->first[at + 1];
        unmatched += end == matches->first[at] || matches->list[end - 1].length < GOOD_LENGTH;
    }
    return (cp_price)(LEAST_PRICE + PRICE_RANGE * unmatched / (matches->raw.size + 1));
}

CP_PARSER static cp_tokens parse(cp_ctx *ctx, cp_span raw)
{
    static const cp_match_opts search = {.depth = 48, .nice = LONGEST};
    static const cp_pricing pricing = {
        .paths = 1,
        .longest = LONGEST,
        .literal = literal_price,
        .opening = opening_price,
        .match = match_price,
        .repeat = repeat_price,
        .fill = fill_price,
    };
    const cp_matches matches = cp_find_matches(ctx, raw, &search);
    model prices = {raw.data, cycle_price(&matches)};
    for (kind k = NEAR; k < KINDS; k++)
        for (uint32_t length = 0; length <= LONGEST; length++)
            prices.prices[k][length] = action_price(k, length, prices.cycle);
    return cp_parse(ctx, &matches, &pricing, &prices);
}

static void put_token(cp_ctx *ctx, cp_buf *out, cp_span literals, uint32_t action)
{
    cp_put_byte(ctx, out, (uint32_t)CP_MIN(literals.size, MANY_LITERALS) << ACTION_BITS | action);
    for (size_t at = 0; at < literals.size; at += LITERAL_BLOCK) {
        const size_t left = literals.size - at;
        if (literals.size >= MANY_LITERALS)
            cp_put_byte(ctx, out, left > LITERAL_BLOCK ? MORE_LITERALS : (uint32_t)left);
        cp_put_span(ctx, out, cp_slice(literals, at, LITERAL_BLOCK));
    }
}

static void put_sequence(cp_ctx *ctx, cp_buf *out, cp_span literals, const cp_token *copy,
                         uint8_t first_byte)
{
    const kind k = copy->kind == CP_MATCH  ? match_kind(copy->offset, copy->length)
                   : copy->kind == CP_FILL ? fill_kind(first_byte)
                                           : REPEAT;
    const bool open = !has_action(k, copy->length);
    put_token(ctx, out, literals,
              open ? open_action(k) : kinds[k].first_action + copy->length - kinds[k].shortest);
    cp_put_le(ctx, out, k == FILL ? first_byte : 0 - copy->offset, kinds[k].operand_size);
    if (open) cp_put_byte(ctx, out, copy->length);
}

static void encode(cp_ctx *ctx, cp_span raw, cp_buf *out)
{
    const cp_tokens tokens = parse(ctx, raw);
    cp_span literals = {0};
    CP_EACH (token, tokens) {
        if (token->kind == CP_LITERALS) {
            literals = cp_slice(raw, token->start, token->length);
        } else {
            put_sequence(ctx, out, literals, token, raw.data[token->start]);
            literals.size = 0;
        }
    }
    put_token(ctx, out, literals, open_action(REPEAT));
    cp_put_byte(ctx, out, END);
}

static void take_literals(cp_unpacker *out, uint32_t count)
{
    if (count == MANY_LITERALS) {
        while ((count = cp_take_byte(out->in)) == MORE_LITERALS && cp_unpacking(out))
            cp_unpack_literals(out, LITERAL_BLOCK);
        out->malformed |= count > LITERAL_BLOCK;
    }
    cp_unpack_literals(out, count);
}

static void decode(cp_unpacker *out)
{
    uint32_t offset = 1;
    while (cp_unpacking(out)) {
        const uint32_t token = cp_take_byte(out->in), action = token % ACTIONS;
        take_literals(out, token >> ACTION_BITS);
        kind k = ZEROS;
        while (kinds[k].first_action > action) k--;
        const uint32_t operand = cp_take_le(out->in, kinds[k].operand_size);
        const uint32_t length = action == open_action(k)
                                    ? cp_take_byte(out->in)
                                    : action - kinds[k].first_action + kinds[k].shortest;
        if (k == REPEAT && length == END) return;
        out->malformed |= length == 0 || length > LONGEST;
        if (k <= FAR)
            offset = (k == NEAR     ? CP_PAGE
                      : k == MIDDLE ? 2 * CP_PAGE
                                    : CP_PAGE * CP_PAGE) -
                     operand;
        if (k >= FILL)
            cp_unpack_fill(out, (uint8_t)operand, length);
        else
            cp_unpack_copy(out, offset, length);
    }
}

const cp_stream_format cp_fast_format = {encode, decode};
