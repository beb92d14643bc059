/* max: the tokens of lz, and matches of one byte, under codes that are fitted to each input.
 * Whole nibbles and bytes travel apart from the single bits, which are slow to read. */
#include "packer/codec/max.h"

#include "packer/codec/format.h"

enum {
    OFFSET_BUCKETS = 16,
    END_PREFIX = CP_MAX_ESCAPE_PREFIX + 1, /* for a match's length */
    LENGTH_FIELD = 3,                      /* bits in the header */
    OFFSET_FIELD = 4,
    NIBBLE = 4,
};

/* runtime/decrunch/max.inc has the same, as a header. */
static const cp_max_codes standard_codes = {{
    {8, {0, 1, 2, 3, 4, 5, 6, 7}, {1, 2, 3, 4, 5, 6, 7, 8}},
    {8, {0, 1, 2, 3, 4, 5, 6, 7}, {1, 2, 3, 4, 5, 6, 7, 8}},
    {8, {0, 0, 1, 2, 3, 4, 5, 7}, {8, 1, 2, 3, 4, 5, 6, 7}},
    {16,
     {0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9},
     {4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4}},
    {16,
     {0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 12},
     {4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4}},
    {1, {3}, {0}},
}};

typedef struct {
    cp_ctx *ctx;
    cp_buf *out;
    const cp_max_codes *codes;
    cp_bit_writer bits, nibbles;
} writer;

static void put_bits(writer *w, uint32_t value, uint32_t count)
{
    cp_put_bits(w->ctx, w->out, &w->bits, value, count);
}

static void put_nibble(writer *w, uint32_t value)
{
    cp_put_bits(w->ctx, w->out, &w->nibbles, value, NIBBLE);
}

static void put_header(const writer *stream)
{
    writer w = {stream->ctx, stream->out};
    for (cp_max_code c = 0; c < CP_MAX_CODE_COUNT; c++) {
        const cp_buckets *code = &stream->codes->of[c];
        const bool lengths = c <= CP_MAX_MATCH_LENGTH;
        for (uint32_t i = lengths; i < code->count; i++) {
            if (c == CP_MAX_MATCH_LENGTH) put_bits(&w, code->prefix_bits[i] - 1U, LENGTH_FIELD);
            put_bits(&w, code->widths[i], lengths ? LENGTH_FIELD : OFFSET_FIELD);
        }
    }
}

/* `known` bits of the prefix are written already. */
static void put_length(writer *w, cp_max_code c, uint32_t length, uint32_t known)
{
    const cp_buckets *code = &w->codes->of[c];
    const cp_bucket bucket = cp_bucket_of(code, length);
    if (bucket.index == code->count || length > CP_MAX_LONGEST_IN_BUCKET) {
        put_bits(w, 1, CP_MAX_ESCAPE_PREFIX - known);
        cp_put_be(w->ctx, w->out, length - 1, 2);
    } else {
        put_bits(w, 1, code->prefix_bits[bucket.index] - known);
        put_bits(w, length - bucket.first, code->widths[bucket.index]);
    }
}

static void put_offset(writer *w, const cp_token *match)
{
    const cp_buckets *code = &w->codes->of[cp_max_offset_code(match->length)];
    const cp_bucket bucket = cp_bucket_of(code, match->offset);
    const uint32_t width = code->widths[bucket.index], place = ~(match->offset - bucket.first);
    if (code->count == OFFSET_BUCKETS) put_nibble(w, bucket.index);
    if (width >= 8) {
        put_bits(w, place >> 8, width - 8);
        cp_put_byte(w->ctx, w->out, place);
    } else {
        if (width >= NIBBLE) put_nibble(w, place >> width % NIBBLE);
        put_bits(w, place, width % NIBBLE);
    }
}

static void put_token(writer *w, const cp_token *token, cp_span raw, bool after_repeat)
{
    const bool lone_literal = after_repeat && token->kind == CP_LITERALS && token->length == 1;
    if (after_repeat) put_bits(w, lone_literal, 1);
    if (!lone_literal) put_bits(w, token->kind == CP_MATCH, 1);
    if (token->kind == CP_MATCH) {
        put_length(w, CP_MAX_MATCH_LENGTH, token->length, 0);
        put_offset(w, token);
    } else if (token->kind == CP_REPEAT) {
        put_length(w, CP_MAX_REPEAT_LENGTH, token->length, 0);
    } else {
        if (!lone_literal) put_length(w, CP_MAX_LITERAL_COUNT, token->length, after_repeat);
        cp_put_span(w->ctx, w->out, cp_slice(raw, token->start, token->length));
    }
}

static void encode(cp_ctx *ctx, cp_span raw, cp_buf *out)
{
    const cp_max_plan plan = cp_max_fit(ctx, raw, &standard_codes);
    writer w = {ctx, out, &plan.codes};
    put_bits(&w, plan.fitted, 1);
    if (plan.fitted) put_header(&w);
    bool after_repeat = false;
    CP_EACH (token, plan.tokens) {
        put_token(&w, token, raw, after_repeat);
        after_repeat = token->kind == CP_REPEAT;
    }
    put_bits(&w, 1, 1U + after_repeat);
    put_bits(&w, 1, END_PREFIX);
}

typedef struct {
    cp_unpacker *out;
    cp_max_codes codes;
    cp_bit_reader bits, nibbles;
} reader;

static uint32_t take_bits(reader *r, uint32_t count)
{
    return cp_take_bits(r->out->in, &r->bits, count);
}

static uint32_t take_nibble(reader *r)
{
    return cp_take_bits(r->out->in, &r->nibbles, NIBBLE);
}

/* The match length 1 gets the prefix that the header leaves over. */
static void give_last_prefix(cp_unpacker *out, cp_buckets *code)
{
    uint32_t unused = (1U << code->count) - 1;
    for (uint32_t i = 1; i < code->count; i++) unused &= ~(1U << (code->prefix_bits[i] - 1));
    code->prefix_bits[0] = (uint8_t)(cp_log2(unused) + 1);
    if (unused & (unused - 1)) out->malformed = true;
}

static void take_header(reader *stream)
{
    reader r = {stream->out};
    for (cp_max_code c = 0; c < CP_MAX_CODE_COUNT; c++) {
        cp_buckets *code = &stream->codes.of[c];
        const bool lengths = c <= CP_MAX_MATCH_LENGTH;
        for (uint32_t i = lengths; i < code->count; i++) {
            if (c == CP_MAX_MATCH_LENGTH)
                code->prefix_bits[i] = (uint8_t)(take_bits(&r, LENGTH_FIELD) + 1);
            code->widths[i] = (uint8_t)take_bits(&r, lengths ? LENGTH_FIELD : OFFSET_FIELD);
        }
    }
    give_last_prefix(r.out, &stream->codes.of[CP_MAX_MATCH_LENGTH]);
}

/* Returns 0 for the end of the stream, and for a malformed length. */
static uint32_t take_length(reader *r, cp_max_code c, uint32_t known)
{
    const cp_buckets *code = &r->codes.of[c];
    uint32_t prefix = known + 1;
    while (prefix <= END_PREFIX && !take_bits(r, 1)) prefix++;
    if (prefix == CP_MAX_ESCAPE_PREFIX) {
        const uint32_t length = cp_take_be(r->out->in, 2) + 1;
        r->out->malformed |= length <= CP_MAX_LENGTH_BUCKETS; /* some bucket holds it */
        return length;
    }
    for (uint32_t i = 0; i < code->count; i++) {
        if (code->prefix_bits[i] != prefix) continue;
        const uint32_t length = cp_bucket_start(code, i) + take_bits(r, code->widths[i]);
        if (length <= CP_MAX_LONGEST_IN_BUCKET) return length;
    }
    r->out->malformed |= prefix != END_PREFIX || c != CP_MAX_MATCH_LENGTH;
    return 0;
}

static uint32_t take_offset(reader *r, cp_max_code c)
{
    const cp_buckets *code = &r->codes.of[c];
    const uint32_t index = code->count == OFFSET_BUCKETS ? take_nibble(r) : 0;
    const uint32_t width = code->widths[index];
    uint32_t place = 0;
    if (width >= 8) {
        place = take_bits(r, width - 8) << 8;
        place |= cp_take_byte(r->out->in);
    } else {
        if (width >= NIBBLE) place = take_nibble(r) << width % NIBBLE;
        place |= take_bits(r, width % NIBBLE);
    }
    return cp_bucket_start(code, index + 1) - 1 - place;
}

static void decode(cp_unpacker *out)
{
    reader r = {out, standard_codes};
    if (take_bits(&r, 1)) take_header(&r);
    cp_token_kind last = CP_MATCH;
    uint32_t offset = 1;
    while (cp_unpacking(out)) {
        if (last == CP_REPEAT && take_bits(&r, 1)) {
            cp_unpack_literals(out, 1);
            last = CP_LITERALS;
        } else if (take_bits(&r, 1)) {
            const uint32_t length = take_length(&r, CP_MAX_MATCH_LENGTH, 0);
            if (length == 0) return;
            offset = take_offset(&r, cp_max_offset_code(length));
            cp_unpack_copy(out, offset, length);
            last = CP_MATCH;
        } else if (last == CP_LITERALS) {
            cp_unpack_copy(out, offset, take_length(&r, CP_MAX_REPEAT_LENGTH, 0));
            last = CP_REPEAT;
        } else {
            cp_unpack_literals(out, take_length(&r, CP_MAX_LITERAL_COUNT, last == CP_REPEAT));
            last = CP_LITERALS;
        }
    }
}

const cp_stream_format cp_max_format = {encode, decode};
