/* format.h: what a stream format supplies, and the parts that formats are made of. The formats
 * themselves are described in docs/streams.md. */
#ifndef CP_FORMAT_H
#define CP_FORMAT_H

#include "packer/codec/codec.h"

/* The output of a host decoder. A step that does not fit it sets `malformed` and does nothing. */
typedef struct {
    cp_reader *in;
    uint8_t *data; /* room for CP_MAX_RAW bytes */
    uint32_t size;
    int64_t lead; /* the most by which `size` has been ahead of in->at */
    bool malformed;
} cp_unpacker;

/* Neither function deals with the stream's first byte. */
typedef struct {
    /* Appends to `out`. Scratch memory may be left in the context. */
    void (*encode)(cp_ctx *ctx, cp_span raw, cp_buf *out);
    /* Reads and writes in the same order as the 6502 decoders, since that gives the margin. */
    void (*decode)(cp_unpacker *out);
} cp_stream_format;

extern const cp_stream_format cp_raw_format, cp_rle_format, cp_fast_format, cp_lz_format,
    cp_max_format, cp_dense_format;

static inline bool cp_unpacking(const cp_unpacker *out)
{
    return !out->malformed && !out->in->overrun;
}

void cp_unpack_literals(cp_unpacker *out, uint32_t count);
void cp_unpack_copy(cp_unpacker *out, uint32_t offset, uint32_t count);
void cp_unpack_fill(cp_unpacker *out, uint8_t value, uint32_t count);

/* Bits travel highest first, in bytes that stand among the others where their first bit is
 * needed. All zeros is a writer or reader with no byte begun. */
typedef struct {
    size_t at;
    uint8_t mask; /* of the next bit */
} cp_bit_writer;

typedef struct {
    uint8_t byte, mask;
} cp_bit_reader;

void cp_put_bit(cp_ctx *ctx, cp_buf *out, cp_bit_writer *bits, bool bit);
/* Writes the low `count` bits of `value`. */
void cp_put_bits(cp_ctx *ctx, cp_buf *out, cp_bit_writer *bits, uint32_t value, uint32_t count);
bool cp_take_bit(cp_reader *in, cp_bit_reader *bits);
uint32_t cp_take_bits(cp_reader *in, cp_bit_reader *bits, uint32_t count);

/* The place of the highest set bit; `value` is not 0. */
static inline uint32_t cp_log2(uint32_t value)
{
    return 31 - (uint32_t)__builtin_clz(value);
}

#endif
