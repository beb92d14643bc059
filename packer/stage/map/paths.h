/* paths.h: objects' polylines and polygons as trajectories, for the option "paths". */
#ifndef CP_MAP_PATHS_H
#define CP_MAP_PATHS_H

#include "formats/tiled/tiled.h"
#include "packer/stage/asset.h"

typedef struct {
    uint32_t offset; /* within the plane */
    uint8_t options;
} cp_object_path;

/* Appends the path of a polyline or polygon to `velocities`. */
bool cp_put_object_path(cp_ctx *ctx, const cp_tiled_object *object, cp_buf *velocities,
                        cp_object_path *path);
/* Adds the plane, if there is a path. */
void cp_add_velocities(cp_ctx *ctx, cp_buf velocities, cp_asset *asset);

#endif
