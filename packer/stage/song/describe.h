/* describe.h: make the asset of a tune that has been auditioned. */
#ifndef CP_SONG_DESCRIBE_H
#define CP_SONG_DESCRIBE_H

#include "packer/stage/song/audition.h"
#include "packer/stage/stage.h"

/* Adds the plane, symbols, claims, remarks and meta file. */
void cp_song_describe(cp_ctx *ctx, const cp_psid *tune, const cp_audition *heard, cp_asset *asset);
/* Adds a title screen for the viewer, which plays the first `tour` subtunes in turn, or if that
 * is 0 the start song. */
bool cp_song_add_viewer(cp_ctx *ctx, const cp_psid *tune, const cp_audition *heard, uint32_t tour,
                        cp_place place, cp_asset *asset);
void cp_song_add_credits(cp_ctx *ctx, const cp_psid *tune, cp_asset *asset);

#endif
