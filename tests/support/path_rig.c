#include "tests/support/path_rig.h"

#include <string.h>

#include "packer/stage/traj/velocities.h"

enum { OBJECTS = 0x3f80, VELOCITIES = 0x5000, HEAD_SIZE = 4, HAS_PATH = 0x02 };
enum { X = 1, Y = 3, FLAGS = 9, PATH = 15, PATH_OPTIONS = 17, ARRAYS };

machine *path_rig_new(cp_ctx *ctx, const cp_route *route, const path_object *objects, uint8_t count)
{
    machine *c64 = actor_rig_new(ctx, "actor-paths", count, &(anim_script){0}, 1);
    cp_buf velocities = {0};
    cp_put_velocities(ctx, &velocities, route);
    const uint32_t path = VELOCITIES + cp_put_velocities(ctx, &velocities, route);
    memcpy(c64->cpu.ram + VELOCITIES, velocities.data, velocities.size);
    uint8_t *plane = c64->cpu.ram + OBJECTS;
    memcpy(plane, (uint8_t[]){count, 0, ARRAYS, 0}, HEAD_SIZE);
    actor_call(c64, "cp_actor_use_objects", OBJECTS & 0xff, OBJECTS >> 8, 0);
    actor_call(c64, "cp_traj_init", count, 0, 0);
    for (size_t i = 0; i < count; i++) {
        const cp_pixel at = objects[i].start;
        const int32_t values[ARRAYS] = {[X] = at.x,
                                        at.x >> 8,
                                        [Y] = at.y,
                                        at.y >> 8,
                                        [FLAGS] = objects[i].has_path * HAS_PATH,
                                        [PATH] = (int32_t)path,
                                        (int32_t)path >> 8,
                                        [PATH_OPTIONS] = objects[i].options};
        for (size_t array = 0; array < ARRAYS; array++)
            plane[HEAD_SIZE + array * count + i] = (uint8_t)values[array];
        actor_call(c64, "cp_actor_spawn_object", (unsigned)i, 0, 0);
    }
    return c64;
}
