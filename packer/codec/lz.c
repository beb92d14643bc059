/* lz: literal runs, matches and repeats under Elias gamma codes.
 *
 * The grammar and the offset byte follow Einar Saukas's ZX0. Far matches are a byte longer, as in
 * Markus Oberhumer's NRV. A repeat is mostly followed by exactly one literal, so a bit of its own
 * says that. It comes from a second bit stream: then the first stays in pairs, and a decoder has
 * to look for its end only at every other bit. */
#include "formats/base/c64.h"
#include "packer/codec/format.h"
#include "packer/codec/parser.h"

enum {
    OFFSET_STEP = 128, /* the offsets that share a number */
    FAR_STEP = 12,     /* the first number whose matches are a byte longer */
    END_STEP = 256,
    FARTHEST = (END_STEP - 1) * OFFSET_STEP,
};

/* What the parser pays to spare the decoder a token. */
enum { TOKEN_PRICE = CP_BIT / 8 };

static uint32_t offset_step(uint32_t offset)
{
    return (offset + OFFSET_STEP - 1) / OFFSET_STEP;
}

/* What a match's length is above its number. */
static uint32_t length_bias(uint32_t step)
{
    return step < FAR_STEP ? 1 : 2;
}

static uint32_t gamma_bits(uint32_t value)
{
    return 2 * cp_log2(value) + 1;
}

static uint32_t page_count(uint32_t count)
{
    return (count + CP_PAGE - 1) / CP_PAGE;
}

static bool is_short(uint32_t count, uint32_t bias)
{
    return count <= CP_PAGE && count - bias < CP_PAGE;
}

static uint32_t count_bits(uint32_t count, uint32_t bias)
{
    return is_short(count, bias) ? gamma_bits(count - bias) : 16 + gamma_bits(page_count(count));
}

/* The bits before the bytes of a run of literals. */
static uint32_t run_bits(uint32_t count, bool after_repeat)
{
    if (count == 0) return 0;
    if (!after_repeat) return 1 + count_bits(count, 0);
    return count == 1 ? 1 : 2 + count_bits(count, 1);
}

static cp_price literal_price(const void *model, const cp_path *from, uint32_t at)
{
    (void)model, (void)at;
    const uint32_t run = cp_literal_run(from);
    return CP_BYTE + CP_BIT * (run_bits(run + 1, from->context) - run_bits(run, from->context));
}

static cp_price opening_price(const void *model, const cp_path *from, uint32_t at)
{
    (void)model, (void)at;
    return TOKEN_PRICE + (from->kind == CP_REPEAT ? 2 * CP_BIT : CP_BIT);
}

static cp_price match_price(const void *model, const cp_path *from, uint32_t offset,
                            uint32_t length)
{
    (void)model, (void)from;
    const uint32_t step = offset_step(offset), bias = length_bias(step);
    if (offset > FARTHEST || length <= bias) return CP_NEVER;
    return CP_BIT * (gamma_bits(step) + 7 + count_bits(length, bias));
}

static cp_price repeat_price(const void *model, const cp_path *from, uint32_t at, uint32_t length)
{
    (void)model, (void)at;
    if (from->kind != CP_LITERALS) return CP_NEVER;
    return TOKEN_PRICE + CP_BIT * (1 + count_bits(length, 0));
}

CP_PARSER static cp_tokens parse(cp_ctx *ctx, cp_span raw)
{
    static const cp_match_opts search = {.depth = 256, .nice = 256, .gapped_depth = 256};
    static const cp_pricing pricing = {
        .paths = 32,
        .breadth = 33,
        .literal = literal_price,
        .opening = opening_price,
        .match = match_price,
        .repeat = repeat_price,
        .adapt = cp_remember_repeat,
    };
    const cp_matches matches = cp_find_matches(ctx, raw, &search);
    return cp_parse(ctx, &matches, &pricing, NULL);
}

typedef struct {
    cp_ctx *ctx;
    cp_buf *out;
    cp_bit_writer pairs, singles;
} writer;

static void put_bit(writer *w, bool bit)
{
    cp_put_bit(w->ctx, w->out, &w->pairs, bit);
}

/* A number from 1 to 511, without its first stop bit. One of nine bits has no last stop bit. */
static void put_digits(writer *w, uint32_t value)
{
    for (uint32_t digit = cp_log2(value); digit--;) {
        put_bit(w, value >> digit & 1);
        if (digit || value < CP_PAGE) put_bit(w, digit == 0);
    }
}

static void put_number(writer *w, uint32_t value)
{
    put_bit(w, value == 1);
    put_digits(w, value);
    if (value >= CP_PAGE) put_bit(w, true);
}

static uint32_t count_number(uint32_t count, uint32_t bias)
{
    return is_short(count, bias) ? count - bias : CP_PAGE + (count - bias) % CP_PAGE;
}

/* A count without its first stop bit. */
static void put_count_digits(writer *w, uint32_t count, uint32_t bias)
{
    put_digits(w, count_number(count, bias));
    if (!is_short(count, bias)) put_number(w, page_count(count));
}

static void put_count(writer *w, uint32_t count, uint32_t bias)
{
    put_bit(w, count_number(count, bias) == 1);
    put_count_digits(w, count, bias);
}

static void put_match(writer *w, const cp_token *match)
{
    const uint32_t step = offset_step(match->offset), bias = length_bias(step);
    put_bit(w, true);
    put_number(w, step);
    cp_put_byte(w->ctx, w->out,
                (step * OFFSET_STEP - match->offset) << 1 | (match->length == bias + 1));
    put_count_digits(w, match->length, bias);
}

static void put_token(writer *w, const cp_token *token, cp_span raw, bool after_repeat)
{
    const bool literals = token->kind == CP_LITERALS;
    const bool lone_literal = after_repeat && literals && token->length == 1;
    if (after_repeat) cp_put_bit(w->ctx, w->out, &w->singles, lone_literal);
    if (token->kind == CP_MATCH) {
        put_match(w, token);
    } else if (!lone_literal) {
        put_bit(w, false);
        put_count(w, token->length, after_repeat);
    }
    if (literals) cp_put_span(w->ctx, w->out, cp_slice(raw, token->start, token->length));
}

static void encode(cp_ctx *ctx, cp_span raw, cp_buf *out)
{
    const cp_tokens tokens = parse(ctx, raw);
    writer w = {ctx, out};
    put_bit(&w, false);
    bool after_repeat = false;
    CP_EACH (token, tokens) {
        put_token(&w, token, raw, after_repeat);
        after_repeat = token->kind == CP_REPEAT;
    }
    if (after_repeat) cp_put_bit(ctx, out, &w.singles, false);
    put_bit(&w, true);
    put_number(&w, END_STEP);
}

typedef struct {
    cp_unpacker *out;
    cp_bit_reader pairs, singles;
    uint32_t offset;
} reader;

static bool take_bit(reader *r)
{
    return cp_take_bit(r->out->in, &r->pairs);
}

static uint32_t take_digits(reader *r, bool stop)
{
    uint32_t value = 1;
    while (!stop) {
        value = value << 1 | take_bit(r);
        stop = value >= CP_PAGE || take_bit(r);
    }
    return value;
}

static uint32_t take_number(reader *r)
{
    const uint32_t value = take_digits(r, take_bit(r));
    if (value >= CP_PAGE && (value > CP_PAGE || !take_bit(r))) r->out->malformed = true;
    return value;
}

static uint32_t take_count(reader *r, bool stop, uint32_t bias)
{
    const uint32_t value = take_digits(r, stop);
    const uint32_t pages = value < CP_PAGE ? 1 : take_number(r);
    return (value + bias - 1) % CP_PAGE + 1 + (pages - 1) * CP_PAGE;
}

/* Returns false at the end of the stream. */
static bool take_match(reader *r)
{
    const uint32_t step = take_number(r);
    if (step >= END_STEP) return false;
    const uint32_t low = cp_take_byte(r->out->in);
    r->offset = step * OFFSET_STEP - (low >> 1);
    cp_unpack_copy(r->out, r->offset, take_count(r, low & 1, length_bias(step)));
    return true;
}

static void decode(cp_unpacker *out)
{
    reader r = {out, .offset = 1};
    cp_token_kind last = CP_MATCH;
    out->malformed = take_bit(&r);
    while (cp_unpacking(out)) {
        if (last == CP_REPEAT && cp_take_bit(out->in, &r.singles)) {
            cp_unpack_literals(out, 1);
            last = CP_LITERALS;
        } else if (take_bit(&r)) {
            if (!take_match(&r)) return;
            last = CP_MATCH;
        } else if (last == CP_LITERALS) {
            cp_unpack_copy(out, r.offset, take_count(&r, take_bit(&r), 0));
            last = CP_REPEAT;
        } else {
            cp_unpack_literals(out, take_count(&r, take_bit(&r), last == CP_REPEAT));
            last = CP_LITERALS;
        }
    }
}

const cp_stream_format cp_lz_format = {encode, decode};
