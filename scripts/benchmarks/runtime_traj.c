/* The worst frame of eight followers that start together, so that they change segments and reach
 * the path's ends in the same frame, with the module at every offset within a page. */
#include <stdio.h>

#include "tests/support/random.h"
#include "tests/support/traj_rig.h"

enum { RUNS = 1024, FRAMES = 1500, FOLLOWERS = 8 };

int main(void)
{
    uint64_t seed = 1;
    uint32_t worst = 0, bytes = 0;
    for (uint32_t run = 0; run < RUNS; run++) {
        cp_ctx *ctx = cp_ctx_new();
        const cp_route route = random_route(ctx, &seed, 1 + run % 61, 40, 12);
        machine *c64 = traj_rig_new(ctx, &route, (uint16_t)(0x1000 + run % 256), FOLLOWERS);
        const uint32_t shared = random_below(&seed, 256);
        for (uint32_t i = 0; i < FOLLOWERS; i++) {
            const uint32_t options = run / 256 % 2 ? shared : random_below(&seed, 256);
            cp_pixel from = {(int32_t)random_below(&seed, 2000)};
            from.y = (int32_t)random_below(&seed, 2000);
            traj_rig_start(c64, (uint8_t)i, (uint8_t)(options | CP_TRAJ_LOOP), from);
        }
        for (uint32_t frame = 0; frame < FRAMES; frame++) {
            const uint32_t cycles = machine_call(c64, "cp_traj_update");
            worst = CP_MAX(worst, cycles);
        }
        bytes = c64->linked.size;
        cp_ctx_free(ctx);
    }
    printf("traj-8\t%u\t%u\n", worst, bytes);
    return 0;
}
