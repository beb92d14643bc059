/* The VIC-II cannot flip a sprite, so the mirror images are made here. */
#include "packer/stage/sprites/cast.h"

static const char *const suffixes[] = {"", "_x", "_y", "_xy"};

void cp_cast_flip_box(const cp_cast *cast, cp_axes axes, cp_box *box)
{
    if (axes & CP_AXIS_X) box->x = (int32_t)cast->width - box->x - box->width;
    if (axes & CP_AXIS_Y) box->y = (int32_t)cast->height - box->y - box->height;
}

static cp_sprite flip_sprite(const cp_sprite *sprite, cp_axes axes)
{
    cp_sprite flipped = {.attribute = sprite->attribute};
    for (uint32_t y = 0; y < CP_SPRITE_HEIGHT; y++)
        for (uint32_t x = 0; x < CP_SPRITE_WIDTH; x++)
            cp_sprite_plot(&flipped, axes & CP_AXIS_X ? CP_SPRITE_WIDTH - 1 - x : x,
                           axes & CP_AXIS_Y ? CP_SPRITE_HEIGHT - 1 - y : y,
                           cp_sprite_pen(sprite, x, y));
    return flipped;
}

static void flip_parts(cp_cast *cast, size_t first, cp_axes axes)
{
    for (cp_part *part = cast->parts.at + first; part < cast->parts.at + cast->parts.count;
         part++) {
        part->base = flip_sprite(&part->base, axes);
        part->overlay = flip_sprite(&part->overlay, axes);
    }
}

void cp_cast_mirror_parts(cp_ctx *ctx, cp_cast *cast)
{
    const cp_axes flip = cp_cast_axes(cast, "flip"), mirror = cp_cast_axes(cast, "mirror");
    const size_t count = cast->parts.count;
    if (flip) flip_parts(cast, 0, flip);
    if (!mirror) return;
    for (size_t i = 0; i < count; i++) CP_PUSH(ctx, cast->parts, cast->parts.at[i]);
    flip_parts(cast, count, mirror);
}

void cp_cast_mirror_names(cp_ctx *ctx, cp_cast *cast)
{
    const char *suffix = suffixes[cp_cast_axes(cast, "mirror")];
    const size_t frames = cp_cast_frames(cast);
    cast->first_mirrored_animation = cast->animations.count;
    if (!*suffix) return;
    for (size_t i = 0; i < frames; i++) {
        const char *name = cast->names.at[i];
        CP_PUSH(ctx, cast->names, name ? cp_format(ctx, "%s%s", name, suffix) : NULL);
    }
    for (size_t i = 0; i < cast->first_mirrored_animation; i++) {
        const cp_animation *original = &cast->animations.at[i];
        cp_animation image = {cp_format(ctx, "%s%s", original->name, suffix),
                              .play = original->play};
        CP_EACH (step, original->steps)
            CP_PUSH(ctx, image.steps, (cp_step){step->frame + (uint32_t)frames, step->duration});
        CP_PUSH(ctx, cast->animations, image);
    }
}
