#include <string.h>

#include "packer/stage/sprites/cast.h"

uint8_t cp_cast_shown_shared(const cp_cast *cast, size_t slot)
{
    static const uint8_t stand_ins[] = {11, 15}; /* dark and light grey */
    return cast->shared[slot] == CP_NO_COLOR ? stand_ins[slot] : cast->shared[slot];
}

uint8_t cp_cast_backdrop(const cp_cast *cast)
{
    static const uint8_t darkest_first[] = {0, 6, 11, 9, 2, 12, 4, 8, 14, 5, 10, 3, 15, 13, 7, 1};
    if (cast->background != CP_NO_COLOR) return cast->background;
    unsigned used = 0;
    for (size_t slot = 0; slot < 2; slot++)
        if (cp_cast_uses_shared(cast, slot)) used |= 1U << cp_cast_shown_shared(cast, slot);
    CP_EACH (part, cast->parts) {
        used |= 1U << (part->base.attribute & CP_SPRITE_COLOR);
        if (part->has_overlay) used |= 1U << (part->overlay.attribute & CP_SPRITE_COLOR);
    }
    for (size_t i = 0; i < CP_COUNT(darkest_first); i++)
        if (!(used >> darkest_first[i] & 1)) return darkest_first[i];
    return 0;
}

/* A merged sprite has the attribute of its first use, so that is taken from the part. */
static cp_sprite stored(const cp_asset *holder, cp_sprite_home home, uint8_t attribute)
{
    cp_sprite sprite = {.attribute = attribute};
    const cp_span bytes = cp_asset_plane(holder, home.plane)->bytes;
    memcpy(sprite.data, bytes.data + (size_t)home.index * CP_SPRITE_BYTES, sizeof sprite.data);
    return sprite;
}

static void draw(const cp_cast *cast, size_t part, cp_sprite sprite, cp_picture *picture)
{
    const uint8_t colors[] = {0, cp_cast_shown_shared(cast, 0), sprite.attribute & CP_SPRITE_COLOR,
                              cp_cast_shown_shared(cast, 1)};
    const size_t frame = part / cp_cast_parts(cast), across = picture->width / cast->width;
    uint8_t *corner = picture->pixels + frame / across * cast->height * picture->width +
                      frame % across * cast->width;
    const cp_box area = cp_cast_part_area(cast, part);
    const uint32_t left = (uint32_t)area.x, top = (uint32_t)area.y;
    const uint32_t width = CP_MIN((uint32_t)area.width, cast->width - left);
    const uint32_t height = CP_MIN((uint32_t)area.height, cast->height - top);
    for (uint32_t y = 0; y < height; y++)
        for (uint32_t x = 0; x < width; x++) {
            const cp_pen pen = cp_sprite_pen(&sprite, x * CP_SPRITE_WIDTH / (uint32_t)area.width,
                                             y * CP_SPRITE_HEIGHT / (uint32_t)area.height);
            if (pen) corner[(size_t)(top + y) * picture->width + left + x] = colors[pen];
        }
}

cp_picture cp_cast_preview(cp_ctx *ctx, const cp_cast *cast, const cp_asset *holder)
{
    const uint32_t frames = (uint32_t)cp_cast_frames(cast);
    const uint32_t across = CP_MIN(frames, cast->frames_across);
    cp_picture picture = cp_picture_new(ctx, &cast->palette, across * cast->width,
                                        (frames + across - 1) / across * cast->height);
    memset(picture.pixels, cp_cast_backdrop(cast), (size_t)picture.width * picture.height);
    for (size_t i = 0; i < cast->parts.count; i++) {
        const cp_part *part = &cast->parts.at[i];
        draw(cast, i, stored(holder, part->base_home, part->base.attribute), &picture);
        if (part->has_overlay)
            draw(cast, i, stored(holder, part->overlay_home, part->overlay.attribute), &picture);
    }
    return picture;
}
