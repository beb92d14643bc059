/* check.h: run a stream through its real 6502 decoder on the CPU core. */
#ifndef CP_CHECK_H
#define CP_CHECK_H

#include "packer/codec/codec.h"

/* Decodes packed->stream with the module decrunch-DECODER ("lz", "lz-small" ...), in place at
 * packed->margin, and sets packed->cycles. It is an error unless the output is `raw`, the whole
 * stream was read, and the memory around the output is as it was. */
bool cp_check_stream(cp_ctx *ctx, const char *decoder, cp_span raw, cp_place place,
                     cp_packed *packed);

#endif
