/* The scroller's worst frames in a window of 39x22 cells, over long random paths. A line without
 * a tile size is the worse of 2x2 and 4x4; "any-tile" is the worst of all square sizes. */
#include <stdio.h>

#include "tests/support/scroll_rig.h"

enum { FRAMES = 6000, MAP_CHARACTERS = 120 };

typedef struct {
    const char *name;
    int axes, speed;
    bool color, compact;
} job;

static const job jobs[] = {
    {"scroll-h-4px", RIG_H, 4, false, false},
    {"scroll-h-1px", RIG_H, 1, false, false},
    {"scroll-v-4px", RIG_V, 4, false, false},
    {"scroll-8way-4px", RIG_8WAY, 4, false, false},
    {"scroll-8way-2px", RIG_8WAY, 2, false, false},
    {"scroll-8way-8px", RIG_8WAY, 8, false, false},
    {"scroll-colour-4px", RIG_H, 4, true, false},
    {"scroll-colour-v-4px", RIG_V, 4, true, false},
    {"scroll-colour-8way-4px", RIG_8WAY, 4, true, false},
    {"scroll-compact-h-4px", RIG_H, 4, false, true},
    {"scroll-compact-v-4px", RIG_V, 4, false, true},
    {"scroll-compact-8way-4px", RIG_8WAY, 4, false, true},
    {"scroll-compact-colour-4px", RIG_H, 4, true, true},
};

static uint32_t worst_frame(const job *work, int tile, uint32_t *bytes)
{
    cp_ctx *ctx = cp_ctx_new();
    uint64_t seed = 1;
    const rig_opts opts = {.axes = work->axes, .color = work->color, .compact = work->compact,
                           .speed = work->speed, .window = {39, 22}, .tile = {tile, tile},
                           .map = {MAP_CHARACTERS / tile, MAP_CHARACTERS / tile}, .kinds = 256};
    scroll_rig rig = rig_new(ctx, &opts, &seed);
    rig_start(&rig, 300, 400);
    uint32_t worst = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        rig_steer(&rig, &seed);
        const uint32_t cycles = rig_frame(&rig);
        worst = CP_MAX(worst, cycles);
    }
    *bytes = rig.c64->linked.size;
    cp_ctx_free(ctx);
    return worst;
}

int main(void)
{
    for (const job *work = jobs; work < jobs + CP_COUNT(jobs); work++) {
        uint32_t bytes = 0, common = 0, any = 0;
        for (int tile = 1; tile <= 8; tile++) {
            const uint32_t cycles = worst_frame(work, tile, &bytes);
            any = CP_MAX(any, cycles);
            if (tile == 2 || tile == 4) common = CP_MAX(common, cycles);
        }
        printf("%s\t%u\t%u\n", work->name, common, bytes);
        printf("%s-any-tile\t%u\t%u\n", work->name, any, bytes);
    }
    return 0;
}
