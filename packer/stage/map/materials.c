#include "packer/stage/map/materials.h"

#include <math.h>

static const char *const built_in[] = {"none", "solid", "platform", "danger", "ladder", "exit"};

/* The number of a material in any letter case, or 0. */
static uint8_t number_of(const cp_names *materials, const char *name)
{
    for (size_t i = 0; i < materials->names.count; i++)
        if (cp_equal_nocase(materials->names.at[i], name)) return (uint8_t)i;
    return CP_MATERIAL_NONE;
}

/* Tiled leaves a new property a string, so "true" and "3" count as what they spell. */
static bool as_number(const json_t *value, int64_t *number)
{
    const char *text = json_is_string(value) ? json_string_value(value) : "?";
    const double real = json_number_value(value);
    *number = json_is_true(value) || cp_equal_nocase(text, "true");
    if (json_is_number(value))
        *number = real == floor(real) && fabs(real) < 1e9 ? (int64_t)real : -1;
    return *number || json_is_number(value) || json_is_false(value) || !*text ||
           cp_equal_nocase(text, "false") || cp_parse_number(text, number);
}

static const json_t *material_property(cp_tiled_properties *properties)
{
    const json_t *value = cp_tiled_property(properties, "material");
    return value ? value : cp_tiled_property(properties, "collision");
}

static void note_name(cp_ctx *ctx, cp_tiled_properties *properties, cp_strings *found)
{
    const json_t *value = material_property(properties);
    int64_t number = 0;
    if (json_is_string(value) && !as_number(value, &number))
        CP_PUSH(ctx, *found, cp_lower_case(ctx, json_string_value(value)));
}

bool cp_materials_collect(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                          const cp_tiled_map *maps, size_t map_count, cp_names *materials)
{
    for (size_t i = 0; i < CP_COUNT(built_in); i++) cp_names_add(ctx, materials, built_in[i]);
    if (!cp_names_read(ctx, materials, settings, "material-names", place)) return false;
    cp_strings found = {0};
    for (const cp_tiled_map *map = maps; map < maps + map_count && !materials->closed; map++) {
        CP_EACH (set, map->tilesets)
            CP_EACH (tile, (*set)->tiles) note_name(ctx, tile->properties, &found);
        CP_EACH (layer, map->layers) note_name(ctx, layer->properties, &found);
    }
    cp_names_add_sorted(ctx, materials, found);
    if (materials->names.count <= UINT8_MAX + 1) return true;
    return cp_error(ctx, place, "there are %zu materials; a byte holds 256",
                    materials->names.count);
}

static bool read_material(cp_ctx *ctx, const cp_names *materials, const json_t *value,
                          cp_place place, const char *owner, uint8_t *material)
{
    int64_t number = 0;
    if (as_number(value, &number) && number >= 0 && number <= UINT8_MAX) {
        *material = (uint8_t)number;
        return true;
    }
    const char *name = json_string_value(value);
    if (!name || number)
        return cp_error(ctx, place, "the material of %s must be a name, or 0 to 255", owner);
    *material = number_of(materials, name);
    if (*material || cp_equal_nocase(name, built_in[CP_MATERIAL_NONE])) return true;
    cp_error(ctx, place, "%s has the unknown material '%s'", owner, name);
    return cp_names_help(ctx, materials, name, "material-names");
}

bool cp_tile_material(cp_ctx *ctx, const cp_names *materials, const cp_tiled_tile *tile,
                      uint8_t *material)
{
    *material = CP_MATERIAL_NONE;
    if (!tile) return true;
    const json_t *value = material_property(tile->properties);
    if (value)
        return read_material(ctx, materials, value, tile->place,
                             cp_format(ctx, "tile %u", tile->id), material);
    bool has_flags = false;
    for (size_t i = CP_MATERIAL_SOLID; i < materials->names.count; i++) {
        int64_t is_set = 0;
        if (!as_number(cp_tiled_property(tile->properties, materials->names.at[i]), &is_set))
            continue;
        has_flags |= is_set || i == CP_MATERIAL_SOLID;
        if (is_set && *material)
            cp_warning(ctx, tile->place, "tile %u is both %s and %s; it counts as the second",
                       tile->id, materials->names.at[*material], materials->names.at[i]);
        if (is_set) *material = (uint8_t)i;
    }
    if (!*material) *material = number_of(materials, tile->kind);
    if (!*material && !has_flags && tile->has_collision_shapes) *material = CP_MATERIAL_SOLID;
    return true;
}

static bool means_collision(const char *name)
{
    return cp_equal_nocase(name, "collision") || cp_equal_nocase(name, "collisions");
}

bool cp_layer_material(cp_ctx *ctx, const cp_names *materials, const cp_settings *settings,
                       const cp_tiled_layer *layer, uint8_t *material)
{
    const json_t *value = material_property(layer->properties);
    if (value)
        return read_material(ctx, materials, value, layer->place,
                             cp_format(ctx, "layer '%s'", layer->name), material);
    *material = number_of(materials, layer->kind);
    if (!*material) *material = number_of(materials, layer->name);
    const char *chosen = cp_get_text(settings, "collision", NULL);
    const bool collides = chosen ? cp_equal(chosen, layer->name)
                                 : means_collision(layer->name) || means_collision(layer->kind);
    if (!*material && collides) *material = CP_MATERIAL_SOLID;
    return true;
}
