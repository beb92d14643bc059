#include "packer/stage/stage.h"

#include "packer/stage/data.h"
#include "packer/stage/img/img.h"
#include "packer/stage/map/map.h"
#include "packer/stage/song/song.h"
#include "packer/stage/sprites/sprites.h"
#include "packer/stage/table.h"
#include "packer/stage/traj/traj.h"

// clang-format off
const cp_stage *const cp_stages[] = {
    &cp_img_stage,
    &cp_sprites_stage,
    &cp_data_stage,
    &cp_table_stage,
    &cp_map_stage,
    &cp_traj_stage,
    &cp_song_stage,
    NULL,
};
// clang-format on

const cp_stage *cp_stage_find(const char *name)
{
    for (const cp_stage *const *stage = cp_stages; *stage; stage++)
        if (cp_equal_nocase((*stage)->name, name)) return *stage;
    return NULL;
}

cp_asset *cp_asset_new(cp_ctx *ctx, const char *name)
{
    cp_asset *asset = CP_NEW(ctx, cp_asset, 1);
    asset->name = name;
    asset->meta = cp_json_keep(ctx, json_object());
    return asset;
}

cp_asset *cp_asset_add(cp_ctx *ctx, cp_request *request)
{
    cp_asset *asset = cp_asset_new(ctx, request->name);
    CP_PUSH(ctx, request->assets, asset);
    return asset;
}
