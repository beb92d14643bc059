#include "tests/support/traj_rig.h"

#include <string.h>

#include "packer/stage/traj/velocities.h"
#include "tests/support/random.h"

enum { PATH = 0x4000 };

cp_route random_route(cp_ctx *ctx, uint64_t *seed, uint32_t legs, uint32_t reach, uint32_t time)
{
    cp_route route = cp_route_new("", (cp_point){0});
    while (legs--) {
        cp_point to = {route.end.x, route.end.y};
        to.x += (double)random_below(seed, 2 * reach + 1) - reach;
        to.y += (double)random_below(seed, 2 * reach + 1) - reach;
        cp_route_line(&(cp_field){ctx}, &route, to, 1 + reach / 127 + random_below(seed, time));
    }
    return route;
}

machine *traj_rig_new(cp_ctx *ctx, const cp_route *route, uint16_t at, uint8_t followers)
{
    machine *c64 = machine_new(
        ctx, &(cp_link_opts){(const char *const[]){"traj", NULL}, at, .zero_page = 0x80});
    cp_buf bytes = {0};
    cp_put_velocities(ctx, &bytes, route);
    memcpy(c64->cpu.ram + PATH, bytes.data, bytes.size);
    c64->cpu.a = followers;
    machine_call(c64, "cp_traj_init");
    return c64;
}

void traj_rig_start(machine *c64, uint8_t follower, uint8_t options, cp_pixel from)
{
    machine_at(c64, "cp_traj_x_low")[follower] = (uint8_t)from.x;
    machine_at(c64, "cp_traj_x_high")[follower] = (uint8_t)(from.x >> 8);
    machine_at(c64, "cp_traj_y_low")[follower] = (uint8_t)from.y;
    machine_at(c64, "cp_traj_y_high")[follower] = (uint8_t)(from.y >> 8);
    machine_at(c64, "cp_traj_options")[follower] = options;
    c64->cpu.a = (uint8_t)PATH;
    c64->cpu.x = PATH >> 8;
    c64->cpu.y = follower;
    machine_call(c64, "cp_traj_start");
}

cp_pixel traj_rig_position(machine *c64, uint8_t follower)
{
    return (cp_pixel){machine_at(c64, "cp_traj_x_low")[follower] |
                          machine_at(c64, "cp_traj_x_high")[follower] << 8,
                      machine_at(c64, "cp_traj_y_low")[follower] |
                          machine_at(c64, "cp_traj_y_high")[follower] << 8};
}
