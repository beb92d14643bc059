/* Decodes a tile layer's data: CSV, or base64 with or without compression. */
#include <ctype.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "formats/base/text.h"
#include "formats/tiled/parts.h"

enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };

static int base64_digit(char letter)
{
    if (letter >= 'A' && letter <= 'Z') return letter - 'A';
    if (letter >= 'a' && letter <= 'z') return letter - 'a' + 26;
    if (letter >= '0' && letter <= '9') return letter - '0' + 52;
    return letter == '+' ? 62 : letter == '/' ? 63 : -1;
}

bool cp_tiled_decode_base64(cp_ctx *ctx, const char *text, cp_buf *bytes)
{
    uint8_t *out = cp_fill(ctx, bytes, 0, strlen(text) / 4 * 3 + 3);
    uint32_t bits = 0, bit_count = 0;
    for (; *text; text++) {
        const int digit = base64_digit(*text);
        if (digit < 0 && (*text == '=' || isspace((uint8_t)*text))) continue;
        if (digit < 0) return false;
        bits = bits << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count >= 8) *out++ = (uint8_t)(bits >> (bit_count -= 8));
    }
    bytes->size = (size_t)(out - bytes->data);
    return true;
}

/* The decoders return what is wrong with the data, or NULL. */

static const char *wrong_count(cp_ctx *ctx, size_t found, size_t count)
{
    return found == count ? NULL : cp_format(ctx, "holds %zu cells, not %zu", found, count);
}

static const char *decode_csv(cp_ctx *ctx, const char *text, uint32_t *cells, size_t count)
{
    for (size_t found = 0;; found++) {
        while (isspace((uint8_t)*text)) text++;
        if (!*text) return wrong_count(ctx, found, count);
        const char *start = text;
        uint64_t value = 0;
        for (; *text >= '0' && *text <= '9' && value <= UINT32_MAX; text++)
            value = value * 10 + (uint64_t)(*text - '0');
        const bool is_number = text > start && value <= UINT32_MAX;
        while (isspace((uint8_t)*text)) text++;
        if (!is_number || (*text && *text++ != ','))
            return cp_format(ctx, "has something else than a tile number after %zu cells", found);
        if (found < count) cells[found] = (uint32_t)value;
    }
}

static const char *unpack(cp_ctx *ctx, const char *compression, cp_span packed, uint8_t *out,
                          size_t size)
{
    size_t found = packed.size;
    bool ok = true;
    if (!*compression) {
        memcpy(out, packed.data, CP_MIN(size, found));
    } else if (cp_equal(compression, "zstd")) {
        found = ZSTD_decompress(out, size, packed.data, packed.size);
        ok = !ZSTD_isError(found);
    } else if (cp_equal(compression, "zlib") || cp_equal(compression, "gzip")) {
        z_stream stream = {.next_in = packed.data,
                           .avail_in = (uInt)packed.size,
                           .next_out = out,
                           .avail_out = (uInt)size};
        ok = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
             inflate(&stream, Z_FINISH) == Z_STREAM_END;
        found = stream.total_out;
        inflateEnd(&stream);
    } else {
        return cp_format(ctx, "has the unknown compression '%.20s'", compression);
    }
    if (!ok) return cp_format(ctx, "is damaged, or holds more than %zu cells", size / 4);
    return found % 4 ? "ends in the middle of a cell" : wrong_count(ctx, found / 4, size / 4);
}

static const char *decode_binary(cp_ctx *ctx, const char *text, const char *compression,
                                 uint32_t *cells, size_t count)
{
    cp_buf packed = {0};
    if (!cp_tiled_decode_base64(ctx, text, &packed)) return "is not base64";
    const uint8_t *byte = (uint8_t *)cells;
    const char *fault = unpack(ctx, compression, cp_buf_span(packed), (uint8_t *)cells, count * 4);
    cp_free(packed.data);
    for (size_t i = 0; i < count; i++, byte += 4)
        cells[i] =
            byte[0] | (uint32_t)byte[1] << 8 | (uint32_t)byte[2] << 16 | (uint32_t)byte[3] << 24;
    return fault;
}

bool cp_tiled_read_cells(cp_tiled_doc *doc, const json_t *layer, const json_t *chunk,
                         uint32_t *cells, size_t count)
{
    cp_ctx *ctx = doc->ctx;
    const char *text = json_string_value(json_object_get(chunk, "data"));
    const char *encoding = cp_tiled_text(doc, layer, "encoding"), *fault = NULL;
    if (!text)
        fault = "is missing, or is not a list of tile numbers";
    else if (cp_equal(encoding, "base64"))
        fault = decode_binary(ctx, text, cp_tiled_text(doc, layer, "compression"), cells, count);
    else if (!*encoding || cp_equal(encoding, "csv"))
        fault = decode_csv(ctx, text, cells, count);
    else
        fault = cp_format(ctx, "has the unknown encoding '%.20s'", encoding);
    if (!fault) return !doc->failed;
    cp_error(ctx, cp_tiled_place(doc, chunk), "the data of layer '%s' %s",
             cp_tiled_text(doc, layer, "name"), fault);
    return cp_help(ctx, "open the map in Tiled and save it again");
}
