/* dense_model.h: the adaptive model of `dense`, and the decisions that a token is made of. */
#ifndef CP_DENSE_MODEL_H
#define CP_DENSE_MODEL_H

#include <string.h>

#include "packer/codec/format.h"
#include "packer/codec/parser.h"

/* The contexts, numbered as the 6502 decoders have them. A number has one for each step of its
 * count of digits, and then those of its lowest digits. */
enum {
    CP_DENSE_OFFSET = 0,
    CP_DENSE_LENGTH = 32,
    CP_DENSE_AFTER_MATCH = 61,
    CP_DENSE_AFTER_LITERAL,
    CP_DENSE_IS_REPEAT,
    CP_DENSE_REPEAT_LENGTH,
    CP_DENSE_LITERAL = 85,
    CP_DENSE_CONTEXTS = CP_DENSE_LITERAL + 256,
};

enum {
    CP_DENSE_DIGITS = 16,
    CP_DENSE_MODELLED_DIGITS = 4,
    CP_DENSE_END = 1 << CP_DENSE_DIGITS, /* as an offset */
    CP_DENSE_STORED = 0xff00, /* this offset, the first, and any higher copy from the stream */
    CP_DENSE_PLAIN = CP_DENSE_CONTEXTS, /* in place of a context, for a bit that has none */
};

typedef struct {
    uint8_t chances[CP_DENSE_CONTEXTS]; /* of a 1, in 256ths */
    bool after_match;
} cp_dense_model;

static inline cp_dense_model cp_dense_start(void)
{
    cp_dense_model model = {0};
    memset(model.chances, 0x7f, sizeof model.chances);
    return model;
}

static inline void cp_dense_learn(uint8_t *chance, bool bit)
{
    *chance = (uint8_t)(*chance + ((263 - *chance) >> 4) - (bit ? 0 : 16));
}

typedef void (*cp_dense_sink)(void *state, uint32_t context, bool bit);

static inline uint32_t cp_dense_digit_context(uint32_t first, uint32_t digits_left)
{
    return digits_left > CP_DENSE_MODELLED_DIGITS ? CP_DENSE_PLAIN
                                                  : first + CP_DENSE_DIGITS + digits_left;
}

static inline void cp_dense_number(cp_dense_sink sink, void *state, uint32_t first, uint32_t number)
{
    const uint32_t digits = cp_log2(number);
    for (uint32_t i = 0; i <= digits; i++) sink(state, first + i, i == digits);
    for (uint32_t left = digits % CP_DENSE_DIGITS; left; left--)
        sink(state, cp_dense_digit_context(first, left), !(number >> (left - 1) & 1));
}

static inline void cp_dense_kind(cp_dense_sink sink, void *state, bool after_match,
                                 cp_token_kind kind)
{
    sink(state, after_match ? CP_DENSE_AFTER_MATCH : CP_DENSE_AFTER_LITERAL, kind != CP_LITERALS);
    if (kind != CP_LITERALS && !after_match) sink(state, CP_DENSE_IS_REPEAT, kind == CP_REPEAT);
}

/* Gives the sink the decisions of a copy, or of the one literal at the token's start. */
static inline void cp_dense_token(cp_dense_sink sink, void *state, bool after_match, cp_span raw,
                                  cp_token token)
{
    cp_dense_kind(sink, state, after_match, token.kind);
    if (token.kind == CP_LITERALS) {
        const uint32_t marked = 0x100U | raw.data[token.start];
        for (uint32_t left = 8; left; left--)
            sink(state, CP_DENSE_LITERAL + (marked >> left), marked >> (left - 1) & 1);
        return;
    }
    if (token.kind == CP_MATCH) cp_dense_number(sink, state, CP_DENSE_OFFSET, token.offset);
    if (token.length)
        cp_dense_number(sink, state,
                        token.kind == CP_MATCH ? CP_DENSE_LENGTH : CP_DENSE_REPEAT_LENGTH,
                        token.length);
}

/* Parses at the prices that each path has learnt. With an `earlier` parse, those are mixed with
 * what that one has to code next, since a token also teaches the model. Literals come singly. */
cp_tokens cp_dense_parse(cp_ctx *ctx, const cp_matches *matches, const cp_tokens *earlier);

#endif
