/* source.h: get a callable tune from a PSID file or a raw program, or say why there is none. */
#ifndef CP_SONG_SOURCE_H
#define CP_SONG_SOURCE_H

#include "formats/psid.h"
#include "packer/stage/stage.h"

bool cp_song_read_tune(cp_ctx *ctx, const cp_request *request, cp_psid *tune);

#endif
