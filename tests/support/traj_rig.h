/* traj_rig.h: the real follower on the CPU core. */
#ifndef CP_TRAJ_RIG_H
#define CP_TRAJ_RIG_H

#include "packer/stage/traj/route.h"
#include "tests/support/machine.h"

/* Legs of up to `reach` pixels and `time` frames. */
cp_route random_route(cp_ctx *ctx, uint64_t *seed, uint32_t legs, uint32_t reach, uint32_t time);
/* Links the follower at `at`, loads the path, and calls cp_traj_init. */
machine *traj_rig_new(cp_ctx *ctx, const cp_route *route, uint16_t at, uint8_t followers);
void traj_rig_start(machine *c64, uint8_t follower, uint8_t options, cp_pixel from);
cp_pixel traj_rig_position(machine *c64, uint8_t follower);

#endif
