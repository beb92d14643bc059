#include "formats/sprites/sprite_set.h"

bool cp_sprite_set_init(cp_ctx *ctx, cp_place place, size_t count, cp_sprite_set *set)
{
    if (!count) return cp_error(ctx, place, "the file holds no sprites");
    if (count > CP_MAX_SPRITES)
        return cp_error(ctx, place, "the file holds %zu sprites; the limit is %d", count,
                        CP_MAX_SPRITES);
    *set = (cp_sprite_set){
        .sprites = CP_NEW(ctx, cp_sprite, count),
        .names = CP_NEW(ctx, const char *, count),
        .count = count,
        .overlay_distance = 1,
        .background = CP_NO_COLOR,
        .shared = {CP_NO_COLOR, CP_NO_COLOR},
    };
    return true;
}

void cp_animation_add_range(cp_ctx *ctx, cp_animation *animation, uint32_t first, uint32_t last,
                            uint8_t duration)
{
    for (uint32_t frame = first;; frame = first < last ? frame + 1 : frame - 1) {
        CP_PUSH(ctx, animation->steps, (cp_step){frame, duration});
        if (frame == last) return;
    }
}

cp_pen cp_sprite_pen(const cp_sprite *sprite, uint32_t x, uint32_t y)
{
    const unsigned byte = sprite->data[y * CP_SPRITE_ROW_BYTES + x / 8];
    if (sprite->attribute & CP_SPRITE_MULTICOLOR) return (cp_pen)(byte >> (6 - (x & 6)) & 3);
    return byte >> (7 - x % 8) & 1 ? CP_PEN_OWN : CP_PEN_CLEAR;
}

void cp_sprite_plot(cp_sprite *sprite, uint32_t x, uint32_t y, cp_pen pen)
{
    uint8_t *byte = &sprite->data[y * CP_SPRITE_ROW_BYTES + x / 8];
    if (sprite->attribute & CP_SPRITE_MULTICOLOR)
        *byte |= (uint8_t)((unsigned)pen << (6 - (x & 6)));
    else if (pen != CP_PEN_CLEAR)
        *byte |= (uint8_t)(0x80U >> x % 8);
}

bool cp_sprite_json_number(const json_t *value, int32_t min, int32_t max, int32_t *number)
{
    const double real = json_number_value(value);
    if (!json_is_number(value) || real < min || real > max) return false;
    *number = (int32_t)real;
    return *number == real;
}
