#include "formats/base/table.h"
#include "formats/base/text.h"
#include "formats/sprites/sprite_set.h"

typedef struct {
    cp_ctx *ctx;
    cp_place place;
    cp_sprite_set *set;
    cp_table frame_ids;
} reader;

/* Leaves *number alone if the key is absent. `path` leads to the object, for the message. */
static bool read_number(const reader *in, const json_t *object, const char *path, const char *key,
                        int32_t min, int32_t max, int32_t *number)
{
    const json_t *value = json_object_get(object, key);
    return !value || cp_sprite_json_number(value, min, max, number) ||
           cp_error(in->ctx, in->place, "%s%s must be a whole number from %d to %d", path, key, min,
                    max);
}

static bool find_object(const reader *in, json_t *root, const char *key, json_t **object)
{
    *object = json_object_get(root, key);
    return !*object || json_is_object(*object) ||
           cp_error(in->ctx, in->place, "%s must be an object", key);
}

static bool read_colors(const reader *in, const json_t *root, uint8_t *attribute)
{
    static const char *const keys[] = {"multicolor1", "multicolor2"};
    const json_t *mode = json_object_get(root, "mode");
    const char *name = json_is_string(mode) ? json_string_value(mode) : "";
    const bool multicolor = cp_equal_nocase(name, "multicolor");
    if (mode && !multicolor && !cp_equal_nocase(name, "hires"))
        return cp_error(in->ctx, in->place, "mode must be \"hires\" or \"multicolor\"");
    int32_t color = 1;
    if (!read_number(in, root, "", "color", 0, CP_SPRITE_COLOR, &color)) return false;
    *attribute = (uint8_t)(color | (multicolor ? CP_SPRITE_MULTICOLOR : 0));
    for (size_t i = 0; i < CP_COUNT(keys); i++) {
        color = CP_NO_COLOR;
        if (!read_number(in, root, "", keys[i], 0, CP_SPRITE_COLOR, &color)) return false;
        if (multicolor && color == CP_NO_COLOR)
            return cp_error(in->ctx, in->place, "a multicolor sprite needs %s", keys[i]);
        in->set->shared[i] = (uint8_t)color;
    }
    return true;
}

static bool read_geometry(const reader *in, json_t *root)
{
    enum { W = CP_SPRITE_WIDTH, H = CP_SPRITE_HEIGHT };
    json_t *origin, *hitbox;
    cp_box *box = &in->set->hitbox;
    *box = (cp_box){0, 0, W, H};
    if (!find_object(in, root, "origin", &origin) || !find_object(in, root, "hitbox", &hitbox) ||
        !read_number(in, origin, "origin.", "x", 0, W - 1, &in->set->origin_x) ||
        !read_number(in, origin, "origin.", "y", 0, H - 1, &in->set->origin_y) ||
        !read_number(in, hitbox, "hitbox.", "offsetX", 0, W - 1, &box->x) ||
        !read_number(in, hitbox, "hitbox.", "offsetY", 0, H - 1, &box->y) ||
        !read_number(in, hitbox, "hitbox.", "width", 1, W, &box->width) ||
        !read_number(in, hitbox, "hitbox.", "height", 1, H, &box->height))
        return false;
    return (box->x + box->width <= W && box->y + box->height <= H) ||
           cp_error(in->ctx, in->place, "the hitbox, %dx%d at %d,%d, sticks out of the sprite",
                    box->width, box->height, box->x, box->y);
}

static bool read_frame(reader *in, const json_t *frame, size_t index)
{
    const json_t *data = json_is_array(frame) ? frame : json_object_get(frame, "data");
    if (json_array_size(data) != CP_SPRITE_DATA_BYTES)
        return cp_error(in->ctx, in->place, "frames[%zu] has %zu bytes of data; it needs 63", index,
                        json_array_size(data));
    for (size_t i = 0; i < CP_SPRITE_DATA_BYTES; i++) {
        int32_t byte;
        if (!cp_sprite_json_number(json_array_get(data, i), 0, UINT8_MAX, &byte))
            return cp_error(in->ctx, in->place,
                            "frames[%zu].data[%zu] must be a whole number from 0 to 255", index, i);
        in->set->sprites[index].data[i] = (uint8_t)byte;
    }
    const json_t *id = json_object_get(frame, "id");
    if (id && !json_is_string(id))
        return cp_error(in->ctx, in->place, "frames[%zu].id must be a string", index);
    in->set->names[index] = json_string_value(id);
    const char *name = id ? json_string_value(id) : cp_format(in->ctx, "frame_%zu", index);
    return cp_table_add(in->ctx, &in->frame_ids, cp_text_span(name), index) == index ||
           cp_error(in->ctx, in->place, "two frames have the id '%s'", name);
}

static bool find_frame(const reader *in, const json_t *value, uint32_t *frame)
{
    size_t named = 0;
    int32_t number = 0;
    const bool found =
        json_is_string(value)
            ? cp_table_find(&in->frame_ids, cp_text_span(json_string_value(value)), &named)
            : cp_sprite_json_number(value, 0, (int32_t)in->set->count - 1, &number);
    *frame = (uint32_t)named + (uint32_t)number;
    return found;
}

static bool read_animation(const reader *in, const char *name, const json_t *object)
{
    const char *path = cp_format(in->ctx, "animations.%s.", name);
    const json_t *frames = json_object_get(object, "frames");
    const json_t *loop = json_object_get(object, "loop");
    int32_t speed = CP_DEFAULT_ANIMATION_SPEED;
    if (!json_array_size(frames))
        return cp_error(in->ctx, in->place, "%sframes must list at least one frame", path);
    if (loop && !json_is_boolean(loop))
        return cp_error(in->ctx, in->place, "%sloop must be true or false", path);
    if (!read_number(in, object, path, "speed", 1, UINT8_MAX, &speed)) return false;
    cp_animation animation = {name, .play = json_is_false(loop) ? CP_PLAY_ONCE : CP_PLAY_LOOP};
    for (size_t i = 0; i < json_array_size(frames); i++) {
        cp_step step = {.duration = (uint8_t)speed};
        if (!find_frame(in, json_array_get(frames, i), &step.frame))
            return cp_error(in->ctx, in->place,
                            "%sframes[%zu] is neither a frame's id nor a number below %zu", path, i,
                            in->set->count);
        CP_PUSH(in->ctx, animation.steps, step);
    }
    CP_PUSH(in->ctx, in->set->animations, animation);
    return true;
}

static bool read_animations(const reader *in, json_t *root)
{
    json_t *animations, *object;
    const char *name;
    if (!find_object(in, root, "animations", &animations)) return false;
    json_object_foreach (animations, name, object) {
        if (!read_animation(in, name, object)) return false;
    }
    const json_t *initial = json_object_get(root, "initialAnimation");
    if (!initial || json_is_null(initial)) return true;
    in->set->initial_animation = json_string_value(initial);
    return (json_is_string(initial) && json_object_get(animations, in->set->initial_animation)) ||
           cp_error(in->ctx, in->place, "initialAnimation must name one of the animations");
}

bool cp_jsc64_sprite_read(cp_ctx *ctx, cp_place place, json_t *root, cp_sprite_set *set)
{
    reader in = {ctx, place, set};
    const json_t *frames = json_object_get(root, "frames");
    int32_t version;
    uint8_t attribute;
    if (!cp_sprite_json_number(json_object_get(root, "version"), 1, 1, &version))
        return cp_error(ctx, place, "a js-c64 sprite needs \"version\": 1");
    if (!cp_sprite_set_init(ctx, place, json_array_size(frames), set) ||
        !read_colors(&in, root, &attribute) || !read_geometry(&in, root))
        return false;
    for (size_t i = 0; i < set->count; i++) {
        if (!read_frame(&in, json_array_get(frames, i), i)) return false;
        set->sprites[i].attribute = attribute;
    }
    return read_animations(&in, root);
}
