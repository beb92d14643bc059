/* The pages that runtime/view/view-sprites.s shows, which describes their layout. */
#include <string.h>

#include "packer/stage/sprites/planes.h"

enum {
    SCREEN_SIZE = 0x400,
    LEFT = 24,
    TOP = 50,
    WIDTH = 320,
    HEIGHT = 200,
    BORDER = 8,
    COLUMN_GAP = 8,
    ROW_GAP = 16, /* time to load eight sprites */
    HARDWARE_SPRITES = 8,
    MOST_SPRITES = 32,
    ITEM_SIZE = 5,
};

typedef struct {
    uint32_t across, per_page;
    uint32_t parts; /* that are shown of each frame */
} grid;

static grid grid_for(cp_ctx *ctx, const cp_cast *cast)
{
    const uint32_t layers = cp_cast_mode(cast) == CP_SPRITES_OVERLAY ? 2 : 1;
    const uint32_t sprites = cp_cast_parts(cast) * layers;
    const uint32_t height = cast->rows * (uint32_t)cp_cast_part_area(cast, 0).height;
    if (sprites <= HARDWARE_SPRITES) {
        const uint32_t fitting = (WIDTH - BORDER) / (cast->width + COLUMN_GAP);
        const uint32_t across = CP_MAX(1, CP_MIN(HARDWARE_SPRITES / sprites, fitting));
        const uint32_t down =
            (HEIGHT - BORDER + ROW_GAP) / (CP_MAX(height, cast->height) + ROW_GAP);
        return (grid){across, across * CP_MAX(1, CP_MIN(down, 4)), cp_cast_parts(cast)};
    }
    if (sprites > MOST_SPRITES || cast->columns * layers > HARDWARE_SPRITES / 2)
        cp_warning(ctx, cast->request->place,
                   "the viewer cannot show all of a frame that takes %u sprites", sprites);
    return (grid){1, 1, CP_MIN(cp_cast_parts(cast), MOST_SPRITES / layers)};
}

static void put_item(cp_ctx *ctx, cp_buf *items, const cp_cast *cast, grid layout, uint32_t place,
                     uint32_t part, size_t steps)
{
    const cp_box area = cp_cast_part_area(cast, part);
    const uint32_t height = CP_MAX(cast->rows * (uint32_t)area.height, cast->height);
    const uint32_t x = LEFT + BORDER + place % layout.across * (cast->width + COLUMN_GAP);
    const uint32_t y = TOP + BORDER + place / layout.across * (height + ROW_GAP);
    const bool within = x + (uint32_t)area.x < LEFT + WIDTH;
    cp_put_le(ctx, items, within ? x + (uint32_t)area.x : 0, 2);
    cp_put_byte(ctx, items, within ? CP_MIN(y + (uint32_t)area.y, UINT8_MAX) : UINT8_MAX);
    cp_put_le(ctx, items, steps, 2);
}

static size_t pages_size(size_t count, grid layout)
{
    return (count + layout.per_page - 1) / layout.per_page + count * layout.parts * ITEM_SIZE;
}

static void put_pages(cp_ctx *ctx, cp_buf *pages, cp_anims_writer *out, const cp_cast *cast,
                      grid layout, cp_animations shown)
{
    for (size_t i = 0; i < shown.count; i++) {
        const uint32_t place = (uint32_t)(i % layout.per_page);
        if (!place)
            cp_put_byte(ctx, pages,
                        (uint32_t)CP_MIN(shown.count - i, layout.per_page) * layout.parts);
        for (uint32_t part = 0; part < layout.parts; part++) {
            put_item(ctx, pages, cast, layout, place, part, out->bytes.size);
            cp_anims_put_steps(ctx, out, cast, &shown.at[i], part);
        }
    }
}

void cp_cast_add_gallery(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset)
{
    const grid layout = grid_for(ctx, cast);
    cp_animations stills = {0}, moving = {0};
    for (uint32_t frame = 0; frame < cp_cast_frames(cast); frame++) {
        const cp_part *part = &cast->parts.at[(size_t)frame * cp_cast_parts(cast)];
        cp_animation still = {.play = CP_PLAY_ONCE};
        cp_animation_add_range(ctx, &still, frame, frame, 1);
        if (!part->is_overlay || part->has_overlay) CP_PUSH(ctx, stills, still);
    }
    CP_EACH (animation, cast->animations)
        if (cast->has_animations) CP_PUSH(ctx, moving, *animation);

    cp_anims_writer out = {asset, "gallery"};
    cp_buf pages = {0};
    cp_fill(ctx, &out.bytes, 0,
            pages_size(stills.count, layout) + pages_size(moving.count, layout) + 1);
    put_pages(ctx, &pages, &out, cast, layout, stills);
    put_pages(ctx, &pages, &out, cast, layout, moving);
    if (pages.size) memcpy(out.bytes.data, pages.data, pages.size);
    CP_PUSH(ctx, asset->planes, (cp_plane){out.name, CP_PLANE_DATA, cp_buf_span(out.bytes)});
    CP_PUSH(ctx, asset->planes, (cp_plane){"screen", CP_PLANE_SCREEN, .room = SCREEN_SIZE});
    asset->viewer = "view-sprites";
}
