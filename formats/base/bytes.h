/* bytes.h: build byte strings, and take them apart without reading past their end. */
#ifndef CP_BYTES_H
#define CP_BYTES_H

#include <stdarg.h>

#include "formats/base/ctx.h"

/* A growing byte string; all zeros is an empty one. */
typedef struct {
    uint8_t *data;
    size_t size, capacity;
} cp_buf;

/* Appends `count` bytes of `value` and returns the first of them. */
CP_NEVER_NULL uint8_t *cp_fill(cp_ctx *ctx, cp_buf *buf, uint8_t value, size_t count);
void cp_put(cp_ctx *ctx, cp_buf *buf, const void *data, size_t size);
void cp_put_span(cp_ctx *ctx, cp_buf *buf, cp_span bytes);
/* These three append the low bytes of `value`: 1, or `size` of them in either order. */
void cp_put_byte(cp_ctx *ctx, cp_buf *buf, uint32_t value);
void cp_put_le(cp_ctx *ctx, cp_buf *buf, uint64_t value, size_t size);
void cp_put_be(cp_ctx *ctx, cp_buf *buf, uint64_t value, size_t size);
void cp_print(cp_ctx *ctx, cp_buf *buf, const char *format, ...) CP_PRINTF(3);
void cp_vprint(cp_ctx *ctx, cp_buf *buf, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));
/* The content as a C string, valid until the buffer grows. */
CP_NEVER_NULL char *cp_buf_text(cp_ctx *ctx, cp_buf *buf);

static inline cp_span cp_buf_span(cp_buf buf)
{
    return (cp_span){buf.data, buf.size};
}

cp_span cp_text_span(const char *text);
/* The part of `bytes` that lies within `size` bytes from `offset`; it may be short or empty. */
cp_span cp_slice(cp_span bytes, size_t offset, size_t size);
bool cp_span_equal(cp_span a, cp_span b);
bool cp_starts_with(cp_span bytes, const char *magic);
/* A writable copy, with a zero byte after its end. */
CP_NEVER_NULL void *cp_copy(cp_ctx *ctx, cp_span bytes);

/* Reading past the end gives zeros or an empty span and sets `overrun`, so a parser can test
 * once after a run of reads. Start with `cp_reader in = {.bytes = file}`. */
typedef struct {
    cp_span bytes;
    size_t at;
    bool overrun;
} cp_reader;

cp_span cp_take(cp_reader *in, size_t size);
uint8_t cp_take_byte(cp_reader *in);
uint32_t cp_take_le(cp_reader *in, size_t size);
uint32_t cp_take_be(cp_reader *in, size_t size);

static inline size_t cp_left(const cp_reader *in)
{
    return in->bytes.size - in->at;
}

/* `alignment` is at least 1. */
static inline uint32_t cp_align_up(uint32_t value, uint32_t alignment)
{
    return (value + alignment - 1) / alignment * alignment;
}

#endif
