/* music_rig.h: a JSON song under the real player on the CPU core. */
#ifndef CP_MUSIC_RIG_H
#define CP_MUSIC_RIG_H

#include "packer/stage/song/layout.h"
#include "tests/support/machine.h"

enum { MUSIC_LEAD_IN = 4 /* ticks before the first notes */ };

typedef struct {
    machine *c64;
    cp_score score;
    cp_song_data data;
    uint8_t sid[32];
    uint32_t attacks[CP_VOICES]; /* how often each gate has opened */
} music_rig;

/* A looping or ending song with every feature and all stock effects, crowded with changes. */
const char *random_song(cp_ctx *ctx, uint64_t *seed);
/* Loads the song, with the player at `at`, and calls cp_music_init. NULL if it is refused. */
music_rig *music_rig_new(cp_ctx *ctx, const char *json, bool ntsc, uint16_t at);
/* Returns the cycles of cp_effect_start. */
uint32_t music_rig_effect(music_rig *rig, size_t effect);

#endif
