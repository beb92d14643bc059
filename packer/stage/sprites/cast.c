#include "packer/stage/sprites/cast.h"

#include <string.h>

enum { LARGEST_NUMBER = 32768, FLAG_OVERLAY_MULTICOLOR = 0x04 };

const char *const cp_sprite_mode_names[] = {"hires", "mc", "overlay", NULL};

uint8_t cp_cast_expansion(const cp_cast *cast)
{
    const cp_axes axes = cp_cast_axes(cast, "expand");
    return (axes & CP_AXIS_X ? CP_SPRITE_EXPAND_X : 0) |
           (axes & CP_AXIS_Y ? CP_SPRITE_EXPAND_Y : 0);
}

uint8_t cp_part_flags(const cp_part *part)
{
    unsigned flags = part->base.attribute & ~(unsigned)(CP_SPRITE_COLOR | CP_SPRITE_OVERLAID);
    if (part->has_overlay) flags |= CP_SPRITE_OVERLAID;
    if (part->overlay.attribute & CP_SPRITE_MULTICOLOR) flags |= FLAG_OVERLAY_MULTICOLOR;
    return (uint8_t)flags;
}

cp_box cp_cast_part_area(const cp_cast *cast, size_t part)
{
    const cp_sprite *sprite = &cast->parts.at[part].base;
    const int32_t width = CP_SPRITE_WIDTH * (int32_t)cp_sprite_scale(sprite, CP_AXIS_X);
    const int32_t height = CP_SPRITE_HEIGHT * (int32_t)cp_sprite_scale(sprite, CP_AXIS_Y);
    const size_t within = part % cp_cast_parts(cast);
    return (cp_box){(int32_t)(within % cast->columns) * width,
                    (int32_t)(within / cast->columns) * height, width, height};
}

void cp_cast_skip_overlays(const cp_cast *cast, cp_animation *animation)
{
    size_t kept = 0;
    CP_EACH (step, animation->steps) {
        const cp_part *part = &cast->parts.at[(size_t)step->frame * cp_cast_parts(cast)];
        if (!part->is_overlay || part->has_overlay) animation->steps.at[kept++] = *step;
    }
    if (kept) animation->steps.count = kept;
}

cp_sprite_mode cp_cast_mode(const cp_cast *cast)
{
    cp_sprite_mode mode = CP_SPRITES_HIRES;
    CP_EACH (part, cast->parts) {
        if (part->has_overlay) return CP_SPRITES_OVERLAY;
        if (part->base.attribute & CP_SPRITE_MULTICOLOR) mode = CP_SPRITES_MC;
    }
    return mode;
}

static bool uses_pen(const cp_sprite *sprite, cp_pen pen)
{
    if (!(sprite->attribute & CP_SPRITE_MULTICOLOR)) return false;
    for (uint32_t y = 0; y < CP_SPRITE_HEIGHT; y++)
        for (uint32_t x = 0; x < CP_SPRITE_WIDTH; x += 2)
            if (cp_sprite_pen(sprite, x, y) == pen) return true;
    return false;
}

bool cp_cast_uses_shared(const cp_cast *cast, size_t slot)
{
    const cp_pen pen = slot ? CP_PEN_SHARED_2 : CP_PEN_SHARED_1;
    CP_EACH (part, cast->parts)
        if (uses_pen(&part->base, pen) || (part->has_overlay && uses_pen(&part->overlay, pen)))
            return true;
    return false;
}

/* Takes "WxH" apart too, but not the x of a hexadecimal number. */
static cp_strings split_numbers(cp_ctx *ctx, const char *text)
{
    cp_strings words = cp_split(ctx, text, ',');
    const char *last = words.count ? words.at[words.count - 1] : "";
    const char *cross = strpbrk(last, "xX");
    if (cross && (cross != last + 1 || last[0] != '0')) {
        words.at[words.count - 1] = cp_format(ctx, "%.*s", (int)(cross - last), last);
        CP_PUSH(ctx, words, cross + 1);
    }
    return words;
}

bool cp_cast_numbers(cp_ctx *ctx, const cp_cast *cast, const char *option, size_t count,
                     int32_t *numbers)
{
    const cp_setting *setting = cp_get(&cast->request->settings, option);
    if (!setting) return true;
    const cp_strings words = split_numbers(ctx, setting->text);
    bool valid = words.count == count;
    for (size_t i = 0; valid && i < count; i++) {
        int64_t number = 0;
        valid = cp_parse_number(words.at[i], &number) && number >= 0 && number <= LARGEST_NUMBER;
        numbers[i] = (int32_t)number;
    }
    return valid || cp_error(ctx, cast->request->place, "'%s' takes %s, not '%s'", option,
                             setting->option->value_name, setting->text);
}

bool cp_cast_picked(cp_ctx *ctx, const cp_cast *cast, size_t count, cp_range *picked)
{
    const cp_setting *pick = cp_get(&cast->request->settings, "pick");
    *picked = pick ? (cp_range){(uint32_t)pick->number, (uint32_t)pick->second}
                   : (cp_range){0, (uint32_t)count};
    return picked->end <= count ||
           cp_error(ctx, cast->request->place, "'pick' asks for frame %u, but the last is %zu",
                    picked->end - 1, count - 1);
}

static bool renumber(cp_animation *animation, size_t first, size_t end)
{
    CP_EACH (step, animation->steps) {
        if (step->frame < first || step->frame >= end) return false;
        step->frame -= (uint32_t)first;
    }
    return true;
}

void cp_cast_keep_frames(cp_cast *cast, size_t first, size_t end)
{
    const size_t count = end - first, initial = cast->initial_animation;
    memmove(cast->parts.at, cast->parts.at + first, count * sizeof(cp_part));
    memmove((void *)cast->names.at, (const void *)(cast->names.at + first), count * sizeof(char *));
    cast->parts.count = cast->names.count = count;
    for (size_t i = 0; i < count; i++)
        if (i + cast->parts.at[i].overlay_distance >= count) cast->parts.at[i].overlay_distance = 0;

    size_t kept = 0;
    cast->initial_animation = 0;
    for (size_t i = 0; i < cast->animations.count; i++) {
        if (!renumber(&cast->animations.at[i], first, end)) continue;
        if (i == initial) cast->initial_animation = kept;
        cast->animations.at[kept++] = cast->animations.at[i];
    }
    cast->animations.count = kept;
}
