/* codec.h: pack and unpack streams. A stream's first byte names its format. */
#ifndef CP_CODEC_H
#define CP_CODEC_H

#include "formats/base/bytes.h"

enum { CP_MAX_RAW = 0x10000 };

/* Also the first byte of a stream. */
typedef enum {
    CP_CODEC_RAW,
    CP_CODEC_RLE,
    CP_CODEC_FAST,
    CP_CODEC_LZ,
    CP_CODEC_MAX,
    CP_CODEC_DENSE,
    CP_CODEC_COUNT
} cp_codec_id;

/* By cp_codec_id, NULL-ended. */
extern const char *const cp_codec_names[CP_CODEC_COUNT + 1];

typedef struct {
    cp_span stream;
    uint32_t cycles; /* of the shipped decoder, memory to memory */
    uint32_t margin; /* how far past the output's end the stream must end, to decode in place */
} cp_packed;

/* Packs up to CP_MAX_RAW bytes, and checks the stream with its 6502 decoder on the CPU core. Only
 * the stream stays allocated. Errors are reported at `place`. */
bool cp_pack(cp_ctx *ctx, cp_codec_id codec, cp_span raw, cp_place place, cp_packed *out);
/* Unpacks the stream that `in` is at, and leaves `in` after it. Refuses a cut or malformed one. */
bool cp_unpack(cp_ctx *ctx, cp_reader *in, cp_place place, cp_span *raw);

#endif
