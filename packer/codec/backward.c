/* The grammar of `lz`, without what would cost a decoder more bytes than it saves a program. */
#include "packer/codec/backward.h"

#include "packer/codec/format.h"
#include "packer/codec/parser.h"

enum { OFFSET_STEP = 128, END_STEP = 256, FARTHEST = (END_STEP - 1) * OFFSET_STEP, CHUNK = 255 };

/* What the parser pays to spare the decoder a token. */
enum { TOKEN_PRICE = CP_BIT / 8 };

/* The high byte counts chunks, and the low byte is 1 to 255. */
static uint32_t count_number(uint32_t count)
{
    return count + (count - 1) / CHUNK;
}

static uint32_t length_bias(const uint8_t *far_page, uint32_t offset)
{
    return (offset - 1) >> 8 < *far_page ? 1 : 2;
}

/* The decoder adds the bias to the low byte alone. */
static uint32_t length_number(uint32_t length, uint32_t bias)
{
    return (count_number(length) & 0xff00) | ((count_number(length) - bias) & 0xff);
}

static cp_price number_price(uint32_t number)
{
    return CP_BIT * (2 * cp_log2(number) + 1);
}

static cp_price run_price(uint32_t count)
{
    return count ? TOKEN_PRICE + CP_BIT + number_price(count_number(count)) : 0;
}

static cp_price literal_price(const void *model, const cp_path *from, uint32_t at)
{
    (void)model, (void)at;
    return CP_BYTE + run_price(cp_literal_run(from) + 1) - run_price(cp_literal_run(from));
}

static cp_price opening_price(const void *model, const cp_path *from, uint32_t at)
{
    (void)model, (void)from, (void)at;
    return 2 * TOKEN_PRICE + CP_BIT;
}

static cp_price match_price(const void *model, const cp_path *from, uint32_t offset,
                            uint32_t length)
{
    (void)from;
    const uint32_t bias = length_bias(model, offset);
    if (offset > FARTHEST || length <= bias) return CP_NEVER;
    return number_price((offset - 1) / OFFSET_STEP + 1) + 7 * CP_BIT +
           number_price(length_number(length, bias));
}

static cp_price repeat_price(const void *model, const cp_path *from, uint32_t at, uint32_t length)
{
    (void)model, (void)at;
    return from->kind == CP_LITERALS ? run_price(length) : CP_NEVER;
}

CP_PARSER static cp_tokens parse(cp_ctx *ctx, const cp_matches *matches, uint8_t far_page)
{
    static const cp_pricing pricing = {
        .paths = 24,
        .breadth = 33,
        .literal = literal_price,
        .opening = opening_price,
        .match = match_price,
        .repeat = repeat_price,
    };
    return cp_parse(ctx, matches, &pricing, &far_page);
}

typedef struct {
    cp_ctx *ctx;
    uint8_t far_page;
    cp_buf out;
    cp_bit_writer bits;
} writer;

static void put_bit(writer *w, bool bit)
{
    cp_put_bit(w->ctx, &w->out, &w->bits, bit);
}

/* A number without its first stop bit. */
static void put_digits(writer *w, uint32_t number)
{
    for (uint32_t digit = cp_log2(number); digit--;)
        cp_put_bits(w->ctx, &w->out, &w->bits, (number >> digit & 1) << 1 | (digit == 0), 2);
}

static void put_number(writer *w, uint32_t number)
{
    put_bit(w, number == 1);
    put_digits(w, number);
}

static void put_token(writer *w, cp_span raw, const cp_token *token)
{
    if (token->start) put_bit(w, token->kind == CP_MATCH);
    if (token->kind == CP_MATCH) {
        const uint32_t offset = token->offset - 1;
        const uint32_t number =
            length_number(token->length, length_bias(&w->far_page, token->offset));
        put_number(w, offset / OFFSET_STEP + 1);
        cp_put_byte(w->ctx, &w->out, offset << 1 | (number == 1));
        put_digits(w, number);
        return;
    }
    put_number(w, count_number(token->length));
    if (token->kind == CP_LITERALS)
        cp_put_span(w->ctx, &w->out, cp_slice(raw, token->start, token->length));
}

static cp_span reversed(cp_ctx *ctx, cp_span bytes)
{
    uint8_t *copy = CP_NEW(ctx, uint8_t, bytes.size);
    for (size_t i = 0; i < bytes.size; i++) copy[i] = bytes.data[bytes.size - 1 - i];
    return (cp_span){copy, bytes.size};
}

static cp_backward pack(cp_ctx *ctx, const cp_matches *matches, uint8_t far_page)
{
    writer w = {ctx, far_page};
    const cp_tokens tokens = parse(ctx, matches, far_page);
    int64_t lead = INT32_MIN;
    CP_EACH (token, tokens) {
        put_token(&w, matches->raw, token);
        lead = CP_MAX(lead, (int64_t)(token->start + token->length) - (int64_t)w.out.size);
    }
    put_bit(&w, true);
    put_number(&w, END_STEP);
    const int64_t margin = lead + (int64_t)w.out.size - (int64_t)matches->raw.size;
    return (cp_backward){cp_buf_span(w.out), (uint32_t)margin, far_page};
}

cp_backward cp_pack_backward(cp_ctx *ctx, cp_span raw)
{
    static const cp_match_opts search = {.depth = 256, .nice = 256, .gapped_depth = 256};
    static const uint8_t far_pages[] = {2, 4, 8, 16};
    cp_ctx *scratch = cp_ctx_new();
    const cp_matches matches = cp_find_matches(scratch, reversed(scratch, raw), &search);
    cp_backward best = {.stream.size = SIZE_MAX};
    for (size_t i = 0; i < CP_COUNT(far_pages); i++) {
        const cp_backward packed = pack(scratch, &matches, far_pages[i]);
        if (packed.stream.size < best.stream.size) best = packed;
    }
    best.stream = reversed(ctx, best.stream);
    cp_ctx_free(scratch);
    return best;
}
