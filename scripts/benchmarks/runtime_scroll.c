/* The scroller's worst frames in a window of 39x22 cells, over long random paths. A line without
 * a tile size is the worse of 2x2 and 4x4; "any-tile" is the worst of all square sizes. */
#include <stdio.h>

#include "tests/support/random.h"
#include "tests/support/scroll_rig.h"

enum { FRAMES = 6000, CALLS = 200, MAP_CHARACTERS = 120 };

typedef struct {
    const char *name;
    int axes, speed;
    bool color, compact;
    int rows;
} job;

static const job jobs[] = {
    {"scroll-h-4px", RIG_H, 4, false, false, 22},
    {"scroll-h-1px", RIG_H, 1, false, false, 22},
    {"scroll-v-4px", RIG_V, 4, false, false, 22},
    {"scroll-8way-4px", RIG_8WAY, 4, false, false, 22},
    {"scroll-8way-2px", RIG_8WAY, 2, false, false, 22},
    {"scroll-8way-8px", RIG_8WAY, 8, false, false, 22},
    {"scroll-colour-4px", RIG_H, 4, true, false, 22},
    {"scroll-colour-v-4px", RIG_V, 4, true, false, 22},
    {"scroll-colour-8way-4px", RIG_8WAY, 4, true, false, 22},
    {"scroll-compact-h-4px", RIG_H, 4, false, true, 22},
    {"scroll-compact-v-4px", RIG_V, 4, false, true, 22},
    {"scroll-compact-8way-4px", RIG_8WAY, 4, false, true, 22},
    {"scroll-compact-colour-4px", RIG_H, 4, true, true, 22},
    {"scroll-compact-colour-v-4px-16-rows", RIG_V, 4, true, true, 16},
    {"scroll-compact-colour-8way-4px-16-rows", RIG_8WAY, 4, true, true, 16},
};

static uint32_t worst_frame(const job *work, int tile, uint32_t *bytes)
{
    cp_ctx *ctx = cp_ctx_new();
    uint64_t seed = 1;
    const rig_opts opts = {.axes = work->axes,
                           .color = work->color,
                           .compact = work->compact,
                           .speed = work->speed,
                           .window = {39, work->rows},
                           .tile = {tile, tile},
                           .map = {MAP_CHARACTERS / tile, MAP_CHARACTERS / tile},
                           .kinds = 256};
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

/* The worst of many calls at random places in view, with tiles of 4x4. The bytes are those that
 * the module adds to a scroller. */
static void print_call(const char *name, const char *module, const char *routine)
{
    cp_ctx *ctx = cp_ctx_new();
    uint64_t seed = 1;
    rig_opts opts = {.axes = RIG_8WAY,
                     .color = true,
                     .speed = 4,
                     .window = {39, 22},
                     .tile = {4, 4},
                     .map = {60, 60},
                     .kinds = 256};
    const uint32_t without = rig_new(ctx, &opts, &seed).c64->linked.size;
    opts.more_modules = (const char *const[]){module, NULL};
    scroll_rig rig = rig_new(ctx, &opts, &seed);
    const uint32_t bytes = rig.c64->linked.size - without;
    opts.more_modules = (const char *const[]){"scroll-tile", "camera", "map-draw", NULL};
    rig = rig_new(ctx, &opts, &seed);
    rig_start(&rig, 100, 100);
    rig_set_word(&rig, "cp_map_draw_screen", 0, RIG_SCREEN_A);
    *machine_at(rig.c64, "cp_map_draw_columns") = 40;
    *machine_at(rig.c64, "cp_map_draw_rows") = 25;
    uint32_t worst = 0;
    for (int call = 0; call < CALLS; call++) {
        for (int axis = 0; axis < 2; axis++) {
            const int place = (int)random_below(&seed, 400);
            rig_set_word(&rig, "cp_map_x", axis, place);
            rig_set_word(&rig, "cp_camera_x", axis, place);
            rig_set_word(&rig, "cp_camera_left", axis, 80);
            rig_set_word(&rig, "cp_camera_right", axis, 120);
        }
        const uint32_t cycles = machine_call(rig.c64, routine);
        worst = CP_MAX(worst, cycles);
    }
    printf("%s\t%u\t%u\n", name, worst, bytes);
    cp_ctx_free(ctx);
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
    print_call("scroll-set-tile", "scroll-tile", "cp_scroll_set_tile");
    print_call("camera-follow", "camera", "cp_camera_follow");
    print_call("map-material", "map-locate", "cp_map_material");
    print_call("map-draw-40x25", "map-draw", "cp_map_draw");
    return 0;
}
