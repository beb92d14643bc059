/* dense: literals, matches and repeats under an adaptive binary arithmetic code.
 *
 * The interval has 8 bits, and is split by its top three alone, as in the M-coder of Marpe and
 * Wiegand: a 6502 can look that up. Digits that would gain nothing bypass the coder. */
#include "packer/codec/dense_model.h"

enum { PASSES = 6, HALF = 0x80 };

/* The highest value that stands for the likely decision, in an interval from 0 to `range`. */
static uint32_t split(uint32_t range, uint32_t chance)
{
    const uint32_t rounded = (range & 0xe0) | 0x10;
    return range - (rounded * CP_MIN(chance, 255 - chance) >> 8);
}

typedef struct {
    cp_ctx *ctx;
    cp_buf out;
    cp_bit_writer bits;
    cp_dense_model model;
    uint32_t range;
    CP_VEC(cp_bit_writer) code; /* where the interval's bits stand among the others */
} encoder;

/* Adds to the interval's start, whose bits are written already. */
static void raise_start(encoder *e, uint32_t amount)
{
    for (size_t i = e->code.count; amount && i--; amount >>= 1) {
        uint8_t *byte = &e->out.data[e->code.at[i].at];
        if (!(amount & 1)) continue;
        if (*byte & e->code.at[i].mask) amount++;
        *byte ^= e->code.at[i].mask;
    }
}

static void put_decision(void *state, uint32_t context, bool bit)
{
    encoder *e = state;
    if (context == CP_DENSE_PLAIN) {
        cp_put_bit(e->ctx, &e->out, &e->bits, bit);
        return;
    }
    for (; e->range < HALF; e->range = 2 * e->range + 1) {
        CP_PUSH(e->ctx, e->code, e->bits.mask ? e->bits : (cp_bit_writer){e->out.size, HALF});
        cp_put_bit(e->ctx, &e->out, &e->bits, false);
    }
    const uint32_t highest = split(e->range, e->model.chances[context]);
    const bool likely = bit == (e->model.chances[context] >= HALF);
    if (!likely) raise_start(e, highest + 1);
    e->range = likely ? highest : e->range - highest - 1;
    cp_dense_learn(&e->model.chances[context], bit);
}

static cp_span write_tokens(cp_ctx *ctx, cp_span raw, cp_tokens tokens)
{
    encoder e = {ctx, .model = cp_dense_start()};
    CP_EACH (token, tokens) {
        cp_dense_token(put_decision, &e, e.model.after_match, raw, *token);
        e.model.after_match = token->kind != CP_LITERALS;
        if (token->offset == CP_DENSE_STORED)
            cp_put_span(ctx, &e.out, cp_slice(raw, token->start, token->length));
    }
    cp_dense_token(put_decision, &e, e.model.after_match, raw,
                   (cp_token){CP_MATCH, .offset = CP_DENSE_END});
    cp_free(e.code.at);
    return cp_buf_span(e.out);
}

static cp_tokens stored_tokens(cp_ctx *ctx, uint32_t size)
{
    cp_tokens tokens = {0};
    const uint32_t literals = size / CP_DENSE_END;
    if (literals) CP_PUSH(ctx, tokens, (cp_token){CP_LITERALS, 0, 1});
    if (size)
        CP_PUSH(ctx, tokens, (cp_token){CP_REPEAT, literals, size - literals, CP_DENSE_STORED});
    return tokens;
}

static void encode(cp_ctx *ctx, cp_span raw, cp_buf *out)
{
    cp_span best = write_tokens(ctx, raw, stored_tokens(ctx, (uint32_t)raw.size));
    const cp_matches matches = cp_find_matches(
        ctx, raw,
        &(cp_match_opts){.depth = 256, .nice = 256, .gapped_depth = 128, .single_bytes = true});
    cp_tokens tokens = {0};
    for (uint32_t pass = 0; pass < PASSES && raw.size; pass++) {
        const cp_tokens earlier = tokens;
        tokens = cp_dense_parse(ctx, &matches, pass ? &earlier : NULL);
        cp_free(earlier.at);
        const cp_span stream = write_tokens(ctx, raw, tokens);
        if (stream.size < best.size) best = stream;
    }
    cp_put_span(ctx, out, best);
}

typedef struct {
    cp_reader *in;
    cp_bit_reader bits;
    cp_dense_model model;
    uint32_t range, value;
} decoder;

static bool take_decision(decoder *d, uint32_t context)
{
    if (context == CP_DENSE_PLAIN) return cp_take_bit(d->in, &d->bits);
    for (; d->range < HALF; d->range = 2 * d->range + 1)
        d->value = 2 * d->value + cp_take_bit(d->in, &d->bits);
    const uint32_t highest = split(d->range, d->model.chances[context]);
    const bool likely = d->value <= highest, bit = likely == (d->model.chances[context] >= HALF);
    if (!likely) d->value -= highest + 1;
    d->range = likely ? highest : d->range - highest - 1;
    cp_dense_learn(&d->model.chances[context], bit);
    return bit;
}

/* Returns 0 for a number with too many digits. */
static uint32_t take_number(decoder *d, uint32_t first)
{
    uint32_t digits = 0, number = 1;
    while (!take_decision(d, first + digits))
        if (++digits > CP_DENSE_DIGITS) return 0;
    if (digits == CP_DENSE_DIGITS) return CP_DENSE_END;
    for (; digits; digits--)
        number = 2 * number + !take_decision(d, cp_dense_digit_context(first, digits));
    return number;
}

static void decode(cp_unpacker *out)
{
    decoder d = {out->in, .model = cp_dense_start()};
    for (uint32_t offset = CP_DENSE_STORED; cp_unpacking(out);) {
        const bool after_match = d.model.after_match;
        d.model.after_match =
            take_decision(&d, after_match ? CP_DENSE_AFTER_MATCH : CP_DENSE_AFTER_LITERAL);
        if (!d.model.after_match) {
            uint32_t marked = 1;
            while (marked < 0x100)
                marked = 2 * marked + take_decision(&d, CP_DENSE_LITERAL + marked);
            cp_unpack_fill(out, (uint8_t)marked, 1);
            continue;
        }
        const bool repeats = !after_match && take_decision(&d, CP_DENSE_IS_REPEAT);
        if (!repeats) offset = take_number(&d, CP_DENSE_OFFSET);
        if (offset == CP_DENSE_END) return;
        const uint32_t length = take_number(&d, repeats ? CP_DENSE_REPEAT_LENGTH : CP_DENSE_LENGTH);
        if (length % CP_DENSE_END == 0) out->malformed = true;
        if (offset >= CP_DENSE_STORED)
            cp_unpack_literals(out, length);
        else
            cp_unpack_copy(out, offset, length);
    }
}

const cp_stream_format cp_dense_format = {encode, decode};
