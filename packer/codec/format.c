#include "packer/codec/format.h"

#include <string.h>

/* Returns where `count` more bytes go, or NULL. */
static uint8_t *extend(cp_unpacker *out, uint32_t count)
{
    if (count > CP_MAX_RAW - out->size) out->malformed = true;
    if (!cp_unpacking(out) || count == 0) return NULL;
    out->size += count;
    out->lead = CP_MAX(out->lead, (int64_t)out->size - (int64_t)out->in->at);
    return out->data + out->size - count;
}

void cp_unpack_literals(cp_unpacker *out, uint32_t count)
{
    const cp_span bytes = cp_take(out->in, count);
    uint8_t *to = extend(out, count);
    if (to) memcpy(to, bytes.data, count);
}

void cp_unpack_copy(cp_unpacker *out, uint32_t offset, uint32_t count)
{
    if (offset == 0 || offset > out->size) out->malformed = true;
    uint8_t *to = extend(out, count);
    if (!to) return;
    const uint8_t *from = to - offset;
    for (uint32_t i = 0; i < count; i++) to[i] = from[i];
}

void cp_unpack_fill(cp_unpacker *out, uint8_t value, uint32_t count)
{
    uint8_t *to = extend(out, count);
    if (to) memset(to, value, count);
}

void cp_put_bit(cp_ctx *ctx, cp_buf *out, cp_bit_writer *bits, bool bit)
{
    if (!bits->mask) {
        *bits = (cp_bit_writer){out->size, 0x80};
        cp_put_byte(ctx, out, 0);
    }
    if (bit) out->data[bits->at] |= bits->mask;
    bits->mask >>= 1;
}

void cp_put_bits(cp_ctx *ctx, cp_buf *out, cp_bit_writer *bits, uint32_t value, uint32_t count)
{
    while (count--) cp_put_bit(ctx, out, bits, value >> count & 1);
}

bool cp_take_bit(cp_reader *in, cp_bit_reader *bits)
{
    if (!bits->mask) *bits = (cp_bit_reader){cp_take_byte(in), 0x80};
    const bool bit = bits->byte & bits->mask;
    bits->mask >>= 1;
    return bit;
}

uint32_t cp_take_bits(cp_reader *in, cp_bit_reader *bits, uint32_t count)
{
    uint32_t value = 0;
    while (count--) value = value << 1 | cp_take_bit(in, bits);
    return value;
}
