/* path_rig.h: actors whose objects have paths. */
#ifndef CP_PATH_RIG_H
#define CP_PATH_RIG_H

#include "tests/support/actor_rig.h"
#include "tests/support/traj_rig.h"

typedef struct {
    cp_pixel start;
    uint8_t options;
    bool has_path;
} path_object;

/* Actor n is spawned from object n, with no sprite. All paths are the route. None is followed. */
CP_NEVER_NULL machine *path_rig_new(cp_ctx *ctx, const cp_route *route, const path_object *objects,
                                    uint8_t count);

#endif
