/* sfx.h: a program that unpacks and starts another. */
#ifndef CP_SFX_H
#define CP_SFX_H

#include "formats/base/options.h"
#include "formats/prg.h"
#include "packer/codec/codec.h"

/* "sfx" itself, and how the unpacked program starts. */
extern const cp_option cp_sfx_options[];

/* Makes the file, and runs it on the CPU core. Its cycles are those from the SYS to the start. */
bool cp_make_sfx(cp_ctx *ctx, cp_file program, cp_codec_id codec, const cp_settings *settings,
                 cp_packed *out);

#endif
