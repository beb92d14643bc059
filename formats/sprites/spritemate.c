#include "formats/base/text.h"
#include "formats/sprites/sprite_set.h"

/* Spritemate's pens, which older files spell with letters. They are not the bit pairs. */
static const struct {
    const char *number, *letters;
    cp_pen pen;
} pens[] = {
    {"0", "t", CP_PEN_CLEAR},
    {"1", "i", CP_PEN_OWN},
    {"2", "m1", CP_PEN_SHARED_1},
    {"3", "m2", CP_PEN_SHARED_2},
};

static bool read_pen(const json_t *value, cp_pen *pen)
{
    const char *text = json_string_value(value);
    int32_t index = -1;
    for (int32_t i = 0; text && i < (int32_t)CP_COUNT(pens); i++)
        if (cp_equal(text, pens[i].number) || cp_equal(text, pens[i].letters)) index = i;
    if (index < 0 && !cp_sprite_json_number(value, 0, CP_COUNT(pens) - 1, &index)) return false;
    *pen = pens[index].pen;
    return true;
}

/* Some versions save a picked colour as a string of digits. */
static bool read_color(const json_t *value, uint8_t *color)
{
    int64_t spelled = -1;
    int32_t number = -1;
    if (json_is_string(value) && cp_parse_number(json_string_value(value), &spelled) &&
        spelled >= 0 && spelled <= CP_SPRITE_COLOR)
        number = (int32_t)spelled;
    else if (!cp_sprite_json_number(value, 0, CP_SPRITE_COLOR, &number))
        return false;
    *color = (uint8_t)number;
    return true;
}

static bool read_pen_color(cp_ctx *ctx, cp_place place, const json_t *colors, size_t pen,
                           uint8_t *color)
{
    const json_t *value = json_object_get(colors, pens[pen].number);
    return read_color(value ? value : json_object_get(colors, pens[pen].letters), color) ||
           cp_error(ctx, place, "colors.%s must be a colour from 0 to 15", pens[pen].number);
}

static bool read_pixels(cp_ctx *ctx, cp_place place, const json_t *rows, size_t index,
                        cp_sprite *sprite)
{
    if (json_array_size(rows) != CP_SPRITE_HEIGHT)
        return cp_error(ctx, place, "sprites[%zu].pixels must be a list of 21 rows", index);
    /* In multicolour the odd columns hold whatever was there before. */
    const uint32_t step = sprite->attribute & CP_SPRITE_MULTICOLOR ? 2 : 1;
    for (uint32_t y = 0; y < CP_SPRITE_HEIGHT; y++) {
        const json_t *row = json_array_get(rows, y);
        if (json_array_size(row) != CP_SPRITE_WIDTH)
            return cp_error(ctx, place, "sprites[%zu].pixels[%u] must be a list of 24 pens", index,
                            y);
        for (uint32_t x = 0; x < CP_SPRITE_WIDTH; x += step) {
            cp_pen pen;
            if (!read_pen(json_array_get(row, x), &pen))
                return cp_error(ctx, place, "sprites[%zu].pixels[%u][%u] must be a pen from 0 to 3",
                                index, y, x);
            cp_sprite_plot(sprite, x, y, pen);
        }
    }
    return true;
}

static bool read_sprite(cp_ctx *ctx, cp_place place, const json_t *object, size_t index,
                        cp_sprite *sprite)
{
    static const struct {
        const char *key;
        uint8_t bit;
    } switches[] = {
        {"multicolor", CP_SPRITE_MULTICOLOR},
        {"double_x", CP_SPRITE_EXPAND_X},
        {"double_y", CP_SPRITE_EXPAND_Y},
        {"overlay", CP_SPRITE_OVERLAID},
    };
    if (!read_color(json_object_get(object, "color"), &sprite->attribute))
        return cp_error(ctx, place, "sprites[%zu].color must be a colour from 0 to 15", index);
    for (size_t i = 0; i < CP_COUNT(switches); i++) {
        const json_t *value = json_object_get(object, switches[i].key);
        if (value && !json_is_boolean(value))
            return cp_error(ctx, place, "sprites[%zu].%s must be true or false", index,
                            switches[i].key);
        if (json_is_true(value)) sprite->attribute |= switches[i].bit;
    }
    return read_pixels(ctx, place, json_object_get(object, "pixels"), index, sprite);
}

bool cp_spritemate_read(cp_ctx *ctx, cp_place place, const json_t *root, cp_sprite_set *set)
{
    const json_t *sprites = json_object_get(root, "sprites");
    const json_t *colors = json_object_get(root, "colors");
    if (!cp_sprite_set_init(ctx, place, json_array_size(sprites), set) ||
        !read_pen_color(ctx, place, colors, 0, &set->background) ||
        !read_pen_color(ctx, place, colors, 2, &set->shared[0]) ||
        !read_pen_color(ctx, place, colors, 3, &set->shared[1]))
        return false;
    for (size_t i = 0; i < set->count; i++) {
        const json_t *object = json_array_get(sprites, i);
        if (!read_sprite(ctx, place, object, i, &set->sprites[i])) return false;
        set->names[i] = json_string_value(json_object_get(object, "name"));
    }
    return true;
}
