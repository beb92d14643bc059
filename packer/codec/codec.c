#include "packer/codec/codec.h"

#include "packer/codec/check.h"
#include "packer/codec/format.h"

const char *const cp_codec_names[CP_CODEC_COUNT + 1] = {"raw", "rle", "fast", "lz", "max", "dense"};

static const cp_stream_format *const formats[CP_CODEC_COUNT] = {
    [CP_CODEC_RAW] = &cp_raw_format,   [CP_CODEC_RLE] = &cp_rle_format,
    [CP_CODEC_FAST] = &cp_fast_format, [CP_CODEC_LZ] = &cp_lz_format,
    [CP_CODEC_MAX] = &cp_max_format,   [CP_CODEC_DENSE] = &cp_dense_format,
};

static bool decode(cp_ctx *ctx, cp_reader *in, cp_place place, cp_unpacker *out)
{
    const size_t start = in->at;
    const uint8_t id = cp_take_byte(in);
    if (id >= CP_CODEC_COUNT) {
        cp_say(ctx, CP_ERROR, place, "this is no packed stream: no format has the id $%02x", id);
        return cp_help(ctx, "give a file that `c64pack crunch` wrote, without --sfx");
    }
    *out = (cp_unpacker){in, cp_alloc(ctx, CP_MAX_RAW, 1), .lead = INT32_MIN};
    formats[id]->decode(out);
    if (in->overrun) return cp_error(ctx, place, "the packed stream is cut short");
    if (out->malformed)
        return cp_error(ctx, place, "the %s stream is malformed near its byte %zu",
                        cp_codec_names[id], in->at - start);
    return true;
}

bool cp_unpack(cp_ctx *ctx, cp_reader *in, cp_place place, cp_span *raw)
{
    cp_unpacker out = {0};
    const bool ok = decode(ctx, in, place, &out);
    if (ok) *raw = (cp_span){cp_copy(ctx, (cp_span){out.data, out.size}), out.size};
    cp_free(out.data);
    return ok;
}

static cp_span encode(cp_ctx *ctx, cp_codec_id codec, cp_span raw)
{
    cp_ctx *scratch = cp_ctx_new();
    cp_buf out = {0};
    cp_put_byte(scratch, &out, codec);
    formats[codec]->encode(scratch, raw, &out);
    const cp_span stream = {cp_copy(ctx, cp_buf_span(out)), out.size};
    cp_ctx_free(scratch);
    return stream;
}

/* Decodes the stream on the host, which gives its margin. */
static bool measure_margin(cp_ctx *ctx, cp_span raw, cp_place place, cp_packed *packed)
{
    cp_reader in = {.bytes = packed->stream};
    cp_unpacker out = {0};
    if (!decode(ctx, &in, place, &out)) return false;
    const bool same = cp_left(&in) == 0 && cp_span_equal((cp_span){out.data, out.size}, raw);
    cp_free(out.data);
    packed->margin = (uint32_t)CP_MAX(0, out.lead + (int64_t)in.at - out.size);
    return same || cp_error(ctx, place, "internal fault: the stream does not unpack to its input");
}

bool cp_pack(cp_ctx *ctx, cp_codec_id codec, cp_span raw, cp_place place, cp_packed *out)
{
    if (raw.size > CP_MAX_RAW) {
        cp_say(ctx, CP_ERROR, place, "%zu bytes are too many to pack; a stream holds up to %d",
               raw.size, CP_MAX_RAW);
        return cp_help(ctx, "split the file into parts that fit the C64's memory");
    }
    *out = (cp_packed){encode(ctx, codec, raw)};
    return measure_margin(ctx, raw, place, out) &&
           cp_check_stream(ctx, cp_codec_names[codec], raw, place, out);
}
