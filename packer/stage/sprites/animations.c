/* Animations, origin and hitbox as the options give them. */
#include <string.h>

#include "formats/base/table.h"
#include "packer/stage/sprites/cast.h"

const char *const cp_play_names[] = {"loop", "once", "ping-pong", NULL};

static bool parse_frame(const cp_cast *cast, const char *text, uint32_t *frame)
{
    int64_t number = -1;
    for (size_t i = 0; number < 0 && i < cp_cast_frames(cast); i++)
        if (cast->names.at[i] && cp_equal(cast->names.at[i], text)) number = (int64_t)i;
    if (number < 0 && !cp_parse_number(text, &number)) return false;
    *frame = (uint32_t)number;
    return number >= 0 && (size_t)number < cp_cast_frames(cast);
}

/* Adds a frame, or a range of them that may run backwards. */
static bool parse_steps(cp_ctx *ctx, const cp_cast *cast, const char *text, cp_animation *animation)
{
    uint32_t first = 0, last = 0;
    const cp_strings ends = cp_split(ctx, text, '-');
    if (parse_frame(cast, text, &first))
        last = first;
    else if (ends.count != 2 || !parse_frame(cast, ends.at[0], &first) ||
             !parse_frame(cast, ends.at[1], &last))
        return cp_error(ctx, cast->request->place,
                        "the animation '%s' plays '%s', but the frames are 0 to %zu",
                        animation->name, text, cp_cast_frames(cast) - 1);
    if (animation->steps.count <= CP_MAX_ANIMATION_STEPS)
        cp_animation_add_range(ctx, animation, first, last, CP_DEFAULT_ANIMATION_SPEED);
    return true;
}

static bool parse_manner(const char *text, cp_animation *animation)
{
    for (size_t i = 0; cp_play_names[i]; i++)
        if (cp_equal_nocase(text, cp_play_names[i])) {
            animation->play = (cp_play)i;
            return true;
        }
    int64_t speed;
    if (!cp_parse_number(text, &speed) || speed < 1 || speed > UINT8_MAX) return false;
    CP_EACH (step, animation->steps) step->duration = (uint8_t)speed;
    return true;
}

static bool parse_animation(cp_ctx *ctx, const cp_cast *cast, const char *text,
                            cp_animation *animation)
{
    const cp_strings fields = cp_split(ctx, text, ':');
    bool valid = fields.count >= 2 && *fields.at[0] && *fields.at[1];
    if (valid) {
        *animation = (cp_animation){fields.at[0]};
        const cp_strings frames = cp_split(ctx, fields.at[1], ',');
        CP_EACH (frame, frames)
            if (!parse_steps(ctx, cast, *frame, animation)) return false;
    }
    for (size_t i = 2; valid && i < fields.count; i++)
        valid = parse_manner(fields.at[i], animation);
    if (valid) return true;
    cp_error(ctx, cast->request->place, "'%s' is no animation", text);
    return cp_help(ctx, "write it like walk:0-3,2 and then perhaps :6 for the speed (1 to 255) "
                        "and :once or :ping-pong");
}

/* An option replaces the source's animation of the same name. */
static bool add_given(cp_ctx *ctx, cp_cast *cast)
{
    const size_t from_source = cast->animations.count;
    CP_EACH (setting, cast->request->settings) {
        if (!cp_equal(setting->option->name, "anim")) continue;
        cp_animation animation;
        if (!parse_animation(ctx, cast, setting->text, &animation)) return false;
        size_t at = 0;
        while (at < from_source && !cp_equal(cast->animations.at[at].name, animation.name)) at++;
        if (at < from_source)
            cast->animations.at[at] = animation;
        else
            CP_PUSH(ctx, cast->animations, animation);
    }
    return true;
}

static void add_default(cp_ctx *ctx, cp_cast *cast)
{
    cp_animation all = {"all"};
    cp_animation_add_range(ctx, &all, 0, (uint32_t)cp_cast_frames(cast) - 1,
                           CP_DEFAULT_ANIMATION_SPEED);
    cp_cast_skip_overlays(cast, &all);
    all.steps.count = CP_MIN(all.steps.count, CP_SPRITES_PER_BANK);
    CP_PUSH(ctx, cast->animations, all);
}

static bool check_animations(cp_ctx *ctx, const cp_cast *cast)
{
    const cp_place place = cast->request->place;
    if (cast->animations.count * cp_cast_parts(cast) > CP_MAX_ANIMATIONS)
        return cp_error(ctx, place, "%zu animations of %u sprites each are more than %d",
                        cast->animations.count, cp_cast_parts(cast), CP_MAX_ANIMATIONS);
    cp_table symbols = {0};
    for (size_t i = 0; i < cast->animations.count; i++) {
        const cp_animation *animation = &cast->animations.at[i];
        const char *symbol = cp_prefixed_identifier(ctx, "anim", animation->name);
        const size_t first = cp_table_add(ctx, &symbols, cp_text_span(symbol), i);
        if (first != i)
            return cp_error(ctx, place, "the animations '%s' and '%s' would both be called %s",
                            cast->animations.at[first].name, animation->name, symbol);
        if (animation->steps.count > CP_MAX_ANIMATION_STEPS) {
            cp_error(ctx, place, "the animation '%s' has more than %d steps", animation->name,
                     CP_MAX_ANIMATION_STEPS);
            return cp_help(ctx, "give a shorter one of that name with 'anim'");
        }
    }
    return true;
}

static void widen(cp_box *box, int32_t x, int32_t y, int32_t width, int32_t height)
{
    if (!box->width) *box = (cp_box){x, y, width, height};
    const int32_t right = CP_MAX(box->x + box->width, x + width);
    const int32_t bottom = CP_MAX(box->y + box->height, y + height);
    box->x = CP_MIN(box->x, x);
    box->y = CP_MIN(box->y, y);
    box->width = right - box->x;
    box->height = bottom - box->y;
}

/* The smallest box around the pixels of all frames. */
static cp_box outline(const cp_cast *cast)
{
    cp_box box = {0};
    for (size_t i = 0; i < cp_cast_frames(cast) * cp_cast_parts(cast); i++) {
        const cp_part *part = &cast->parts.at[i];
        const cp_box area = cp_cast_part_area(cast, i);
        const int32_t width = area.width / CP_SPRITE_WIDTH, height = area.height / CP_SPRITE_HEIGHT;
        for (uint32_t y = 0; y < CP_SPRITE_HEIGHT; y++)
            for (uint32_t x = 0; x < CP_SPRITE_WIDTH; x++)
                if (cp_sprite_pen(&part->base, x, y) || cp_sprite_pen(&part->overlay, x, y))
                    widen(&box, area.x + (int32_t)x * width, area.y + (int32_t)y * height, width,
                          height);
    }
    return box;
}

static bool read_geometry(cp_ctx *ctx, cp_cast *cast)
{
    const int32_t width = (int32_t)cast->width, height = (int32_t)cast->height;
    const bool tight = cp_equal_nocase(cp_get_text(&cast->request->settings, "hitbox", ""), "auto");
    if (tight) cast->hitbox = outline(cast);
    if (!cast->hitbox.width) cast->hitbox = (cp_box){0, 0, width, height};
    int32_t origin[] = {cast->origin_x, cast->origin_y};
    int32_t box[] = {cast->hitbox.x, cast->hitbox.y, cast->hitbox.width, cast->hitbox.height};
    if (!cp_cast_numbers(ctx, cast, "origin", CP_COUNT(origin), origin) ||
        (!tight && !cp_cast_numbers(ctx, cast, "hitbox", CP_COUNT(box), box)))
        return false;
    cast->origin_x = origin[0];
    cast->origin_y = origin[1];
    cast->hitbox = (cp_box){box[0], box[1], box[2], box[3]};
    if (origin[0] > width || origin[1] > height)
        return cp_error(ctx, cast->request->place, "the origin is outside the frame's %dx%d", width,
                        height);
    return (box[2] && box[3] && box[0] + box[2] <= width && box[1] + box[3] <= height) ||
           cp_error(ctx, cast->request->place, "the hitbox is not within the frame's %dx%d", width,
                    height);
}

bool cp_cast_animate(cp_ctx *ctx, cp_cast *cast)
{
    if (!read_geometry(ctx, cast) || !add_given(ctx, cast)) return false;
    cast->has_animations = cast->animations.count;
    if (!cast->has_animations) add_default(ctx, cast);
    cp_cast_mirror_names(ctx, cast);
    return check_animations(ctx, cast);
}
