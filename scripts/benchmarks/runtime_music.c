/* The music player's worst frame over many crowded songs, at every offset within a page. */
#include <stdio.h>

#include "tests/support/music_rig.h"
#include "tests/support/random.h"

enum { SONGS = 512, FRAMES = 2000 };

int main(void)
{
    uint64_t seed = 1;
    uint32_t worst[2] = {0}, start = 0, bytes = 0;
    for (uint32_t song = 0; song < SONGS; song++) {
        cp_ctx *ctx = cp_ctx_new();
        music_rig *rig =
            music_rig_new(ctx, random_song(ctx, &seed), song & 1, (uint16_t)(0x1000 + song / 2));
        for (uint32_t frame = 0; rig && frame < FRAMES; frame++) {
            if (frame % 100 == 50) {
                const uint32_t cycles = music_rig_effect(rig, random_below(&seed, 6));
                start = CP_MAX(start, cycles);
            }
            uint32_t *record = &worst[*machine_at(rig->c64, "cp_effect_playing") != 0];
            const uint32_t cycles = machine_call(rig->c64, "cp_music_play");
            *record = CP_MAX(*record, cycles);
            bytes = rig->c64->linked.size;
        }
        cp_ctx_free(ctx);
    }
    printf("music\t%u\t%u\nmusic-with-effect\t%u\t%u\n", worst[0], bytes, worst[1], bytes);
    printf("music-effect-start\t%u\t%u\n", start, bytes);
    return 0;
}
