/* layout.h: lay a score out as the data that runtime/music plays. See docs/song-format.md. */
#ifndef CP_SONG_LAYOUT_H
#define CP_SONG_LAYOUT_H

#include "packer/stage/song/score.h"

/* The data as it would be at address 0. It may go to the start of any page. */
typedef struct {
    cp_buf bytes;
    CP_VEC(uint32_t) page_bytes; /* the offsets of the bytes that need that page added */
    uint32_t effect_offsets[CP_MAX_EFFECTS];
    uint32_t sound_count, event_count, stored_event_count;
} cp_song_data;

bool cp_song_lay_out(cp_ctx *ctx, const cp_score *score, cp_place place, cp_song_data *out);

#endif
