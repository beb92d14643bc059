#include "packer/stage/asset.h"

cp_plane *cp_asset_plane(const cp_asset *asset, const char *name)
{
    CP_EACH (plane, asset->planes)
        if (cp_equal(plane->name, name)) return plane;
    return NULL;
}

void cp_asset_constant(cp_ctx *ctx, cp_asset *asset, const char *name, int32_t value)
{
    CP_PUSH(ctx, asset->constants, (cp_symbol){name, value});
}

void cp_asset_figure(cp_ctx *ctx, cp_asset *asset, const char *name, int32_t value)
{
    cp_asset_constant(ctx, asset, name, value);
    json_object_set_new(asset->meta, name, json_integer(value));
}
