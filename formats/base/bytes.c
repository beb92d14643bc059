#include "formats/base/bytes.h"

#include <stdio.h>
#include <string.h>

/* Keeps a byte spare, for cp_buf_text and vsnprintf to end a string with. */
static uint8_t *extend(cp_ctx *ctx, cp_buf *buf, size_t count)
{
    buf->data = cp_reserve(ctx, buf->data, &buf->capacity, buf->size + count + 1, 1);
    buf->size += count;
    return buf->data + buf->size - count;
}

uint8_t *cp_fill(cp_ctx *ctx, cp_buf *buf, uint8_t value, size_t count)
{
    return memset(extend(ctx, buf, count), value, count);
}

void cp_put(cp_ctx *ctx, cp_buf *buf, const void *data, size_t size)
{
    if (size) memcpy(extend(ctx, buf, size), data, size);
}

void cp_put_span(cp_ctx *ctx, cp_buf *buf, cp_span bytes)
{
    cp_put(ctx, buf, bytes.data, bytes.size);
}

void cp_put_byte(cp_ctx *ctx, cp_buf *buf, uint32_t value)
{
    *extend(ctx, buf, 1) = (uint8_t)value;
}

void cp_put_le(cp_ctx *ctx, cp_buf *buf, uint64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++) cp_put_byte(ctx, buf, (uint8_t)(value >> 8 * i));
}

void cp_put_be(cp_ctx *ctx, cp_buf *buf, uint64_t value, size_t size)
{
    while (size--) cp_put_byte(ctx, buf, (uint8_t)(value >> 8 * size));
}

void cp_vprint(cp_ctx *ctx, cp_buf *buf, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): the caller started the list
    const int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length <= 0) return;
    vsnprintf((char *)extend(ctx, buf, (size_t)length), (size_t)length + 1, format, arguments);
}

void cp_print(cp_ctx *ctx, cp_buf *buf, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cp_vprint(ctx, buf, format, arguments);
    va_end(arguments);
}

char *cp_buf_text(cp_ctx *ctx, cp_buf *buf)
{
    *extend(ctx, buf, 0) = 0;
    return (char *)buf->data;
}

cp_span cp_text_span(const char *text)
{
    return (cp_span){(const uint8_t *)text, strlen(text)};
}

cp_span cp_slice(cp_span bytes, size_t offset, size_t size)
{
    if (offset >= bytes.size) return (cp_span){bytes.data, 0};
    return (cp_span){bytes.data + offset, CP_MIN(size, bytes.size - offset)};
}

bool cp_span_equal(cp_span a, cp_span b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool cp_starts_with(cp_span bytes, const char *magic)
{
    return cp_span_equal(cp_slice(bytes, 0, strlen(magic)), cp_text_span(magic));
}

void *cp_copy(cp_ctx *ctx, cp_span bytes)
{
    void *copy = cp_alloc(ctx, bytes.size + 1, 1);
    return bytes.size ? memcpy(copy, bytes.data, bytes.size) : copy;
}

cp_span cp_take(cp_reader *in, size_t size)
{
    if (size > cp_left(in)) {
        in->overrun = true;
        in->at = in->bytes.size;
    }
    const cp_span taken = cp_slice(in->bytes, in->at, size);
    in->at += taken.size;
    return taken;
}

uint8_t cp_take_byte(cp_reader *in)
{
    return (uint8_t)cp_take_le(in, 1);
}

uint32_t cp_take_le(cp_reader *in, size_t size)
{
    const cp_span bytes = cp_take(in, size);
    uint32_t value = 0;
    for (size_t i = bytes.size; i--;) value = value << 8 | bytes.data[i];
    return value;
}

uint32_t cp_take_be(cp_reader *in, size_t size)
{
    const cp_span bytes = cp_take(in, size);
    uint32_t value = 0;
    for (size_t i = 0; i < bytes.size; i++) value = value << 8 | bytes.data[i];
    return value;
}
