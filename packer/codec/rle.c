/* rle: literals and fills, each after a byte that gives their count. */
#include "packer/codec/format.h"
#include "packer/codec/parser.h"

enum { END = 0, FILL = 0x80, MOST_LITERALS = 127, LONGEST_FILL = 128 };

/* Each token also costs a little, for its time. */
enum { TOKEN_PRICE = CP_BYTE + 1 };

static cp_price literal_price(const void *model, const cp_path *from, uint32_t at)
{
    (void)model, (void)at;
    return CP_BYTE + (cp_literal_run(from) % MOST_LITERALS ? 0 : TOKEN_PRICE);
}

static cp_price fill_price(const void *model, const cp_path *from, uint32_t at, uint32_t length)
{
    (void)model, (void)from, (void)at, (void)length;
    return TOKEN_PRICE + CP_BYTE;
}

CP_PARSER static cp_tokens parse(cp_ctx *ctx, cp_span raw)
{
    static const cp_pricing pricing = {
        .paths = 2, .longest = LONGEST_FILL, .literal = literal_price, .fill = fill_price};
    return cp_parse(ctx, &(cp_matches){raw}, &pricing, NULL);
}

static void put_literals(cp_ctx *ctx, cp_buf *out, cp_span literals)
{
    for (size_t at = 0; at < literals.size; at += MOST_LITERALS) {
        const cp_span part = cp_slice(literals, at, MOST_LITERALS);
        cp_put_byte(ctx, out, (uint32_t)part.size);
        cp_put_span(ctx, out, part);
    }
}

static void encode(cp_ctx *ctx, cp_span raw, cp_buf *out)
{
    const cp_tokens tokens = parse(ctx, raw);
    CP_EACH (token, tokens) {
        if (token->kind == CP_LITERALS) {
            put_literals(ctx, out, cp_slice(raw, token->start, token->length));
        } else {
            cp_put_byte(ctx, out, FILL + token->length - 1);
            cp_put_byte(ctx, out, raw.data[token->start]);
        }
    }
    cp_put_byte(ctx, out, END);
}

static void decode(cp_unpacker *out)
{
    while (cp_unpacking(out)) {
        const uint32_t token = cp_take_byte(out->in);
        if (token == END) return;
        if (token < FILL)
            cp_unpack_literals(out, token);
        else
            cp_unpack_fill(out, cp_take_byte(out->in), token - FILL + 1);
    }
}

const cp_stream_format cp_rle_format = {encode, decode};
