/* planes.h: lay a cast out as the planes frames, overlay and anims (see docs/sprites.md). */
#ifndef CP_SPRITE_PLANES_H
#define CP_SPRITE_PLANES_H

#include "formats/base/table.h"
#include "packer/stage/sprites/cast.h"

/* Sprites on their way into a plane. Start with just the name, and `merges` if wanted. */
typedef struct {
    const char *name;
    bool merges; /* a sprite with the pixels of an earlier one takes no room */
    cp_buf bytes;
    cp_table seen;
} cp_sprite_pool;

/* planes.c: gives every part of the cast its homes. The two pools may be the same. */
void cp_cast_store(cp_ctx *ctx, cp_cast *cast, cp_sprite_pool *frames, cp_sprite_pool *overlays);
/* Adds the pool's plane, unless it is empty. For a program, it must fit in a VIC-II bank. */
bool cp_sprite_pool_finish(cp_ctx *ctx, const cp_sprite_pool *pool, const cp_request *request,
                           cp_asset *asset);

/* A plane of animations on its way into `asset`. */
typedef struct {
    cp_asset *asset;
    const char *name;
    cp_buf bytes;
} cp_anims_writer;

/* anims_plane.c: appends the steps that one part of the frames goes through, and their end. */
void cp_anims_put_steps(cp_ctx *ctx, cp_anims_writer *out, const cp_cast *cast,
                        const cp_animation *animation, uint32_t part);
/* Adds the plane anims. */
bool cp_cast_add_anims(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset);

/* gallery.c: adds what the viewer needs. */
void cp_cast_add_gallery(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset);

#endif
