/* backward.h: the stream of the smallest self-extractor, which is read from its last byte down. */
#ifndef CP_BACKWARD_H
#define CP_BACKWARD_H

#include "formats/base/bytes.h"

typedef struct {
    cp_span stream;
    uint32_t margin;  /* how far below the output the stream must start */
    uint8_t far_page; /* a match from this many pages away is at least 3 bytes long */
} cp_backward;

/* Packs 1 to 65,024 bytes. Nothing checks the stream: the self-extractor is run whole. */
cp_backward cp_pack_backward(cp_ctx *ctx, cp_span raw);

#endif
