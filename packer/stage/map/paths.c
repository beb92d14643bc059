#include "packer/stage/map/paths.h"

#include "packer/stage/traj/velocities.h"

bool cp_put_object_path(cp_ctx *ctx, const cp_tiled_object *object, cp_buf *velocities,
                        cp_object_path *path)
{
    cp_routes routes = {0};
    const char *name = *object->name ? object->name : cp_format(ctx, "object%u", object->id);
    if (!cp_route_from_object(ctx, object, name, 1, &routes)) return false;
    if (routes.at->segments.count > CP_MAX_SEGMENTS)
        return cp_error(ctx, object->place, "the path needs more than %d segments",
                        CP_MAX_SEGMENTS);
    *path = (cp_object_path){cp_put_velocities(ctx, velocities, routes.at), routes.at->options};
    return velocities->size <= CP_MAX_VELOCITIES_SIZE ||
           cp_error(ctx, object->place, "the paths up to this one take more than %d bytes",
                    CP_MAX_VELOCITIES_SIZE);
}

void cp_add_velocities(cp_ctx *ctx, cp_buf velocities, cp_asset *asset)
{
    if (!velocities.size) return;
    CP_PUSH(ctx, asset->planes,
            (cp_plane){"velocities", CP_PLANE_CODE, cp_buf_span(velocities),
                       .alignment = CP_VELOCITIES_ALIGNMENT});
}
