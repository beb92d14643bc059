/* What a cast tells game code, the other entries and the meta file. */
#include "formats/base/table.h"
#include "packer/stage/sprites/cast.h"

static json_t *color_or_null(uint8_t color)
{
    return color == CP_NO_COLOR ? json_null() : json_integer(color);
}

static void describe_colors(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset)
{
    static const char *const registers[] = {"d025", "d026"};
    static const char *const demands[] = {"sprite multicolour 1 ($d025)",
                                          "sprite multicolour 2 ($d026)"};
    const cp_settings *settings = &cast->request->settings;
    const bool is_choice =
        cast->from_sheet && !cp_get(settings, "shared-colors") && !cp_get(settings, "color");
    json_t *shared = json_array();
    for (size_t slot = 0; slot < 2; slot++) {
        const uint8_t color = cast->shared[slot];
        json_array_append_new(shared, color_or_null(color));
        cp_asset_constant(ctx, asset, registers[slot], cp_cast_shown_shared(cast, slot));
        if (color != CP_NO_COLOR && cp_cast_uses_shared(cast, slot) &&
            !cp_get(settings, "switch-colors"))
            CP_PUSH(ctx, asset->demands,
                    (cp_demand){demands[slot], color,
                                "give both the same shared-colors=, or add switch-colors to one "
                                "if the game changes the register between them",
                                is_choice});
    }
    json_object_set_new(asset->meta, "shared_colors", shared);
    json_object_set_new(asset->meta, "background", color_or_null(cast->background));
    cp_asset_constant(ctx, asset, "background", cp_cast_backdrop(cast));
    const cp_part *first = cast->parts.at;
    cp_asset_constant(ctx, asset, "color", first->base.attribute & CP_SPRITE_COLOR);
    cp_asset_constant(ctx, asset, "flags", cp_part_flags(first));
    if (first->has_overlay)
        cp_asset_constant(ctx, asset, "overlay_color", first->overlay.attribute & CP_SPRITE_COLOR);
}

static void describe_geometry(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset)
{
    const cp_symbol figures[] = {
        {"frame_count", (int32_t)cast->parts.count},
        {"width", (int32_t)cast->width},
        {"height", (int32_t)cast->height},
        {"parts", (int32_t)cp_cast_parts(cast)},
        {"columns", (int32_t)cast->columns},
        {"origin_x", cast->origin_x},
        {"origin_y", cast->origin_y},
        {"hitbox_x", cast->hitbox.x},
        {"hitbox_y", cast->hitbox.y},
        {"hitbox_width", cast->hitbox.width},
        {"hitbox_height", cast->hitbox.height},
    };
    for (size_t i = 0; i < CP_COUNT(figures); i++)
        cp_asset_figure(ctx, asset, figures[i].name, figures[i].value);
}

static json_t *layer_json(const cp_sprite *sprite, cp_sprite_home home)
{
    const unsigned attribute = sprite->attribute;
    return json_pack("{s:s, s:i, s:i, s:b, s:b, s:b}", "plane", home.plane, "index",
                     (int)home.index, "color", (int)(attribute & CP_SPRITE_COLOR), "multicolor",
                     (int)(attribute & CP_SPRITE_MULTICOLOR), "expand_x",
                     (int)(attribute & CP_SPRITE_EXPAND_X), "expand_y",
                     (int)(attribute & CP_SPRITE_EXPAND_Y));
}

static void describe_frames(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset)
{
    json_t *frames = json_array();
    for (size_t i = 0; i < cast->parts.count; i++) {
        const cp_part *part = &cast->parts.at[i];
        const char *name = cast->names.at[i / cp_cast_parts(cast)];
        json_t *frame = layer_json(&part->base, part->base_home);
        if (name) json_object_set_new(frame, "name", cp_json_string(ctx, name));
        if (part->has_overlay)
            json_object_set_new(frame, "overlay", layer_json(&part->overlay, part->overlay_home));
        json_array_append_new(frames, frame);
    }
    json_object_set_new(asset->meta, "frames", frames);
}

/* Editors allow a name twice, and then it stands for no frame. */
static void name_frames(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset)
{
    const cp_settings *settings = &cast->request->settings;
    cp_table seen = {0};
    cp_symbols symbols = {0};
    const bool merged = cp_get(settings, "optimize") || cp_get(settings, "share");
    for (size_t i = 0; merged && i < cast->parts.count; i++) {
        const char *name = cp_format(ctx, "frame_%zu", i);
        cp_table_add(ctx, &seen, cp_text_span(name), SIZE_MAX);
        cp_asset_constant(ctx, asset, name, (int32_t)cast->parts.at[i].base_home.index);
    }
    cp_table_add(ctx, &seen, cp_text_span("frame_count"), SIZE_MAX);
    for (size_t i = 0; i < cp_cast_frames(cast); i++) {
        if (!cast->names.at[i] || !*cast->names.at[i]) continue;
        const char *name = cp_prefixed_identifier(ctx, "frame", cast->names.at[i]);
        const size_t first = cp_table_add(ctx, &seen, cp_text_span(name), symbols.count);
        if (first == symbols.count)
            CP_PUSH(ctx, symbols, (cp_symbol){name, (int32_t)cast->parts.at[i].base_home.index});
        else if (first < symbols.count)
            symbols.at[first].value = -1;
    }
    CP_EACH (symbol, symbols)
        if (symbol->value >= 0) cp_asset_constant(ctx, asset, symbol->name, symbol->value);
}

static void describe_animations(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset)
{
    const size_t parts = cp_cast_parts(cast);
    json_t *animations = json_array();
    for (size_t i = 0; i < cast->animations.count; i++) {
        const cp_animation *animation = &cast->animations.at[i];
        json_t *frames = json_array(), *durations = json_array();
        CP_EACH (step, animation->steps) {
            json_array_append_new(frames, json_integer(step->frame));
            json_array_append_new(durations, json_integer(step->duration));
        }
        json_array_append_new(animations,
                              json_pack("{s:o, s:i, s:s, s:o, s:o}", "name",
                                        cp_json_string(ctx, animation->name), "number",
                                        (int)(i * parts), "play", cp_play_names[animation->play],
                                        "frames", frames, "durations", durations));
        cp_asset_constant(ctx, asset, cp_prefixed_identifier(ctx, "anim", animation->name),
                          (int32_t)(i * parts));
    }
    json_object_set_new(asset->meta, "animations", animations);
    cp_asset_figure(ctx, asset, "initial_anim", (int32_t)(cast->initial_animation * parts));
}

static void describe_tiles(const cp_cast *cast, cp_asset *asset)
{
    if (!cast->tiles.size) return;
    json_t *cells = json_array();
    for (cp_reader in = {.bytes = cast->tiles}; cp_left(&in);)
        json_array_append_new(cells, json_integer(cp_take_le(&in, 2)));
    json_object_set_new(asset->meta, "tiles",
                        json_pack("{s:i, s:i, s:o}", "width", (int)cast->tile_width, "height",
                                  (int)cast->tile_height, "frames", cells));
}

void cp_cast_describe(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset)
{
    json_object_set_new(asset->meta, "mode", json_string(cp_sprite_mode_names[cp_cast_mode(cast)]));
    describe_geometry(ctx, cast, asset);
    describe_colors(ctx, cast, asset);
    describe_frames(ctx, cast, asset);
    name_frames(ctx, cast, asset);
    describe_animations(ctx, cast, asset);
    describe_tiles(cast, asset);
    if (cast->from_sheet)
        cp_palette_report(ctx, &cast->palette, cp_in(cast->request->source.path), asset);
}
