/* raw: the size, then the bytes as they are. */
#include "packer/codec/format.h"

enum { SIZE_BYTES = 3 };

static void encode(cp_ctx *ctx, cp_span raw, cp_buf *out)
{
    cp_put_le(ctx, out, raw.size, SIZE_BYTES);
    cp_put_span(ctx, out, raw);
}

static void decode(cp_unpacker *out)
{
    cp_unpack_literals(out, cp_take_le(out->in, SIZE_BYTES));
}

const cp_stream_format cp_raw_format = {encode, decode};
