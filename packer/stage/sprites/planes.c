#include "packer/stage/sprites/planes.h"

static cp_sprite_home store(cp_ctx *ctx, cp_sprite_pool *pool, const cp_sprite *sprite)
{
    const size_t next = pool->bytes.size / CP_SPRITE_BYTES;
    const cp_span pixels = {sprite->data, sizeof sprite->data};
    const size_t index = pool->merges ? cp_table_add(ctx, &pool->seen, pixels, next) : next;
    if (index == next) cp_put(ctx, &pool->bytes, sprite, CP_SPRITE_BYTES);
    return (cp_sprite_home){pool->name, (uint32_t)index};
}

void cp_cast_store(cp_ctx *ctx, cp_cast *cast, cp_sprite_pool *frames, cp_sprite_pool *overlays)
{
    CP_EACH (part, cast->parts) part->base_home = store(ctx, frames, &part->base);
    CP_EACH (part, cast->parts) {
        if (part->overlay_distance)
            part->overlay_home = part[part->overlay_distance].base_home;
        else if (part->has_overlay)
            part->overlay_home = store(ctx, overlays, &part->overlay);
    }
}

bool cp_sprite_pool_finish(cp_ctx *ctx, const cp_sprite_pool *pool, const cp_request *request,
                           cp_asset *asset)
{
    const size_t count = pool->bytes.size / CP_SPRITE_BYTES;
    if (count > CP_SPRITES_PER_BANK && request->purpose != CP_FOR_FILES) {
        cp_error(ctx, request->place, "'%s' has %zu sprites, but the VIC-II sees %d at a time",
                 asset->name, count, CP_SPRITES_PER_BANK);
        return cp_help(ctx, "take some with 'pick', or merge repeats with 'optimize'");
    }
    if (count)
        CP_PUSH(ctx, asset->planes,
                (cp_plane){pool->name, CP_PLANE_SPRITES, cp_buf_span(pool->bytes)});
    return true;
}
