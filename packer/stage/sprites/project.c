/* Sources that hold sprites as the hardware reads them: their numbers and colour slots stay. */
#include "formats/base/path.h"
#include "packer/stage/sprites/cast.h"

enum { DEFAULT_COLOR = 1, FRAMES_ACROSS = 8, OLD_SPRITEPAD_HEADER = 3 };

static bool read_json(cp_ctx *ctx, cp_file file, cp_sprite_set *set)
{
    json_t *root = cp_json_parse(ctx, file);
    if (!root) return false;
    if (json_object_get(root, "sprites"))
        return cp_spritemate_read(ctx, cp_in(file.path), root, set);
    if (json_object_get(root, "frames"))
        return cp_jsc64_sprite_read(ctx, cp_in(file.path), root, set);
    return cp_error(ctx, cp_in(file.path),
                    "this JSON has neither Spritemate's \"sprites\" nor js-c64's \"frames\"");
}

/* A dump's 64th bytes may be anything, so only the colour and the mode are taken from them. */
static bool read_dump(cp_ctx *ctx, const cp_request *request, cp_sprite_set *set)
{
    if (!cp_sprite_dump_read(ctx, request->source, set)) return false;
    const cp_setting *mode = cp_get(&request->settings, "mode");
    unsigned any = 0;
    for (size_t i = 0; i < set->count; i++) any |= set->sprites[i].attribute;
    for (cp_sprite *sprite = set->sprites; sprite < set->sprites + set->count; sprite++) {
        const bool multicolor =
            mode ? mode->number == CP_SPRITES_MC : sprite->attribute & CP_SPRITE_MULTICOLOR;
        sprite->attribute = (any ? sprite->attribute & CP_SPRITE_COLOR : DEFAULT_COLOR) |
                            (multicolor ? CP_SPRITE_MULTICOLOR : 0);
    }
    return true;
}

/* Files with no signature to go by, whose length may be a dump's by chance. */
static bool is_named_picture(const char *path)
{
    static const char *const endings[] = {".tga", ".pcx", ".tif", ".tiff", ".ico",
                                          ".png", ".gif", ".bmp", ".ctm"};
    for (size_t i = 0; i < CP_COUNT(endings); i++)
        if (cp_path_is(path, endings[i])) return true;
    return false;
}

static bool read_set(cp_ctx *ctx, const cp_request *request, cp_sprite_set *set)
{
    const cp_file file = request->source;
    if (cp_starts_with(file.content, "SPD")) return cp_spritepad_read(ctx, file, set);
    /* A dump may start with a bracket by chance. */
    const bool named_dump = cp_path_is(file.path, ".bin") || cp_path_is(file.path, ".prg") ||
                            cp_path_is(file.path, ".raw") || cp_path_is(file.path, ".spr");
    if (cp_path_is(file.path, ".spm") || cp_path_is(file.path, ".json") ||
        (!named_dump && cp_is_json(file.content)))
        return read_json(ctx, file, set);
    if (cp_path_is(file.path, ".spd") ||
        (!named_dump && file.content.size % CP_SPRITE_BYTES == OLD_SPRITEPAD_HEADER))
        return cp_spritepad_read(ctx, file, set);
    if (!is_named_picture(file.path)) return read_dump(ctx, request, set);
    cp_error(ctx, cp_in(file.path), "this is neither a sprite file nor a PNG, GIF or BMP one");
    return cp_help(ctx, "export the sheet as PNG; if it is a dump, name it .bin");
}

static void take_parts(cp_ctx *ctx, const cp_sprite_set *set, cp_cast *cast)
{
    const cp_setting *color = cp_get(&cast->request->settings, "color");
    const uint8_t expansion = cp_cast_expansion(cast);
    cast->columns = cast->rows = 1;
    for (size_t i = 0; i < set->count; i++) {
        cp_part part = {.base = set->sprites[i]};
        part.base.attribute |= expansion;
        if (color)
            part.base.attribute =
                (uint8_t)((part.base.attribute & ~CP_SPRITE_COLOR) | color->number);
        CP_PUSH(ctx, cast->parts, part);
        CP_PUSH(ctx, cast->names, set->names[i]);
    }
    for (size_t i = 0; i + set->overlay_distance < set->count; i++) {
        cp_part *part = &cast->parts.at[i], *over = part + set->overlay_distance;
        if (!(part->base.attribute & CP_SPRITE_OVERLAID)) continue;
        over->base.attribute = set->sprites[i + set->overlay_distance].attribute | expansion;
        over->is_overlay = true;
        part->has_overlay = true;
        part->overlay = over->base;
        part->overlay_distance = set->overlay_distance;
    }
}

static void take_animations(const cp_sprite_set *set, cp_cast *cast)
{
    cast->animations = set->animations;
    CP_EACH (animation, cast->animations) {
        cp_cast_skip_overlays(cast, animation);
        if (set->initial_animation && cp_equal(animation->name, set->initial_animation))
            cast->initial_animation = (size_t)(animation - cast->animations.at);
    }
}

static void take_geometry(const cp_sprite_set *set, cp_cast *cast)
{
    uint32_t scale_x = 1, scale_y = 1;
    CP_EACH (part, cast->parts) {
        scale_x = CP_MAX(scale_x, cp_sprite_scale(&part->base, CP_AXIS_X));
        scale_y = CP_MAX(scale_y, cp_sprite_scale(&part->base, CP_AXIS_Y));
    }
    const int32_t x = (int32_t)scale_x, y = (int32_t)scale_y;
    const cp_box box = set->hitbox;
    cast->width = CP_SPRITE_WIDTH * scale_x;
    cast->height = CP_SPRITE_HEIGHT * scale_y;
    cast->frames_across = FRAMES_ACROSS;
    cast->origin_x = set->origin_x * x;
    cast->origin_y = set->origin_y * y;
    cast->hitbox = (cp_box){box.x * x, box.y * y, box.width * x, box.height * y};
    cp_cast_flip_box(cast, cp_cast_axes(cast, "flip"), &cast->hitbox);
    cast->tile_width = set->tile_width;
    cast->tile_height = set->tile_height;
    if (!cp_get(&cast->request->settings, "pick")) cast->tiles = set->tiles;
}

static bool check_mode(cp_ctx *ctx, const cp_cast *cast)
{
    const cp_setting *mode = cp_get(&cast->request->settings, "mode");
    if (!mode || mode->number == CP_SPRITES_OVERLAY) return true;
    size_t multicolor = 0;
    CP_EACH (part, cast->parts) multicolor += (part->base.attribute & CP_SPRITE_MULTICOLOR) != 0;
    if ((mode->number == CP_SPRITES_MC) == (multicolor > 0)) return true;
    cp_error(ctx, cast->request->place, "the mode is '%s', but %s has %zu multicolour sprites",
             cp_sprite_mode_names[mode->number], cast->request->source.path, multicolor);
    return cp_help(ctx, "leave 'mode' out: the file says which sprite is which");
}

bool cp_cast_read_project(cp_ctx *ctx, cp_cast *cast)
{
    const cp_request *request = cast->request;
    cp_sprite_set set;
    cp_range picked;
    if (!read_set(ctx, request, &set) || !cp_cast_picked(ctx, cast, set.count, &picked) ||
        !cp_palette_choose(ctx, &request->settings, request->place, &cast->palette))
        return false;
    if (cast->background == CP_NO_COLOR) cast->background = set.background;
    for (size_t i = 0; i < CP_COUNT(set.shared); i++)
        if (cast->shared[i] == CP_NO_COLOR) cast->shared[i] = set.shared[i];
    take_parts(ctx, &set, cast);
    take_animations(&set, cast);
    cp_cast_keep_frames(cast, picked.start, picked.end);
    take_geometry(&set, cast);
    if (!check_mode(ctx, cast)) return false;
    cp_cast_mirror_parts(ctx, cast);
    return true;
}
