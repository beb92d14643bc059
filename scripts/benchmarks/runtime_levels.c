/* What moves in a level by itself: animated tiles, and actors on their objects' paths. */
#include <stdio.h>

#include "tests/support/path_rig.h"
#include "tests/support/random.h"
#include "tests/support/tile_anim_rig.h"

enum { RUNS = 256, FRAMES = 200, TILES = 4, GLYPHS = 4, ACTORS = 8 };

/* All tiles change in every frame, with the plane at every offset within a page. */
static void measure_tiles(cp_ctx *ctx, uint64_t *seed)
{
    uint8_t codes[TILES * GLYPHS];
    tile_script scripts[TILES];
    uint32_t start = 0, update = 0, bytes = 0;
    for (size_t i = 0; i < sizeof codes; i++) codes[i] = (uint8_t)i;
    for (size_t i = 0; i < TILES; i++)
        scripts[i] = random_tile_script(ctx, seed, codes + i * GLYPHS, GLYPHS, 4, 1);
    for (uint32_t run = 0; run < RUNS; run++) {
        machine *c64 = tile_anim_rig_new(ctx, scripts, TILES, (uint16_t)(0x2000 + run));
        const uint32_t first = machine_call(c64, "cp_tile_anim_start");
        start = CP_MAX(start, first);
        for (uint32_t frame = 0; frame < FRAMES; frame++) {
            const uint32_t cycles = machine_call(c64, "cp_tile_anim_update");
            update = CP_MAX(update, cycles);
        }
        bytes = c64->linked.size;
    }
    printf("tile-anim-4\t%u\t%u\ntile-anim-start-4\t%u\t%u\n", update, bytes, start, bytes);
}

static void measure_paths(cp_ctx *ctx, uint64_t *seed)
{
    uint32_t start = 0, update = 0, bytes = 0;
    path_object objects[ACTORS];
    for (uint32_t run = 0; run < RUNS; run++) {
        const cp_route route = random_route(ctx, seed, 1 + run % 61, 40, 12);
        for (int32_t i = 0; i < ACTORS; i++)
            objects[i] = (path_object){{250 * i, 90 * i}, (uint8_t)(run | CP_TRAJ_LOOP), true};
        machine *c64 = path_rig_new(ctx, &route, objects, ACTORS);
        for (unsigned i = 0; i < ACTORS; i++) {
            const uint32_t cycles = actor_call(c64, "cp_actor_follow", 0, i, 0);
            start = CP_MAX(start, cycles);
        }
        for (uint32_t frame = 0; frame < FRAMES; frame++) {
            const uint32_t cycles = machine_call(c64, "cp_actor_follow_paths");
            update = CP_MAX(update, cycles);
        }
        bytes = c64->linked.size;
    }
    printf("actor-paths-8\t%u\t%u\nactor-follow\t%u\t%u\n", update, bytes, start, bytes);
}

int main(void)
{
    cp_ctx *ctx = cp_ctx_new();
    uint64_t seed = 1;
    measure_tiles(ctx, &seed);
    measure_paths(ctx, &seed);
    cp_ctx_free(ctx);
    return 0;
}
