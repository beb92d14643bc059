#include <math.h>
#include <string.h>

#include "formats/base/file.h"
#include "formats/jsc64_map.h"
#include "packer/stage/map/sources.h"

/* The file names no background or shared colours; options can. */
static const uint8_t default_colors[CP_SCHEME_COLORS] = {0, 1, 2, 3};

static bool read_charset(cp_ctx *ctx, const cp_jsc64_map *map, cp_level *level)
{
    cp_file rom = {.content = map->rom_copy};
    const char *path = cp_get_text(level->settings, "rom", NULL);
    if (path && !cp_read(ctx, path, level->request->place, &rom)) return false;
    if (path && rom.content.size != 2048 && rom.content.size != 4096)
        return cp_error(ctx, cp_in(path), "a character ROM has 2,048 or 4,096 bytes, not %zu",
                        rom.content.size);
    cp_charset *charset = level->charset = CP_NEW(ctx, cp_charset, 1);
    charset->rom_count = map->rom_glyphs;
    charset->rom_known = rom.content.size > 0;
    const size_t rom_size = map->rom_glyphs * CP_GLYPH_BYTES;
    for (size_t at = 0; at < rom_size + map->glyphs.size; at += CP_GLYPH_BYTES) {
        cp_glyph glyph = {0};
        if (at >= rom_size)
            memcpy(glyph.bits, map->glyphs.data + (at - rom_size), sizeof glyph.bits);
        else if (charset->rom_known)
            memcpy(glyph.bits, rom.content.data + at, sizeof glyph.bits);
        CP_PUSH(ctx, charset->glyphs, glyph);
    }
    return true;
}

static void add_property(cp_ctx *ctx, cp_tiled_properties *properties, const char *name,
                         json_t *value)
{
    /* To JavaScript, 3.0 is 3. */
    const double real = json_real_value(value);
    if (json_is_real(value) && real == floor(real) && fabs(real) <= UINT32_MAX)
        value = cp_json_keep(ctx, json_integer((json_int_t)real));
    const char *type = json_is_boolean(value)   ? "bool"
                       : json_is_integer(value) ? "int"
                       : json_is_real(value)    ? "float"
                       : json_is_object(value)  ? "class"
                       : json_is_array(value)   ? "list"
                                                : "string";
    json_object_set_new(properties, name, json_pack("{sssO}", "type", type, "value", value));
}

static void add_object(cp_ctx *ctx, const cp_jsc64_object *source, cp_level *level)
{
    const cp_tiled_point at = {source->x * level->cell_width, source->y * level->cell_height};
    const cp_tiled_object object = {
        .id = (uint32_t)level->objects.count + 1,
        .name = source->id,
        .kind = source->type,
        .layer = "",
        .text = "",
        .shape = CP_TILED_POINT,
        .visible = true,
        .at = at,
        .corner = at,
        .properties = cp_json_keep(ctx, json_object()),
        .place = level->place,
    };
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (source->properties, name, value)
        add_property(ctx, object.properties, name, value);
    if (source->sprite)
        add_property(ctx, object.properties, "sprite",
                     cp_json_keep(ctx, json_string(source->sprite)));
    CP_PUSH(ctx, level->objects, object);
}

bool cp_level_from_jsc64(cp_ctx *ctx, cp_level *level)
{
    cp_jsc64_map map;
    if (!cp_jsc64_map_read(ctx, level->request->source, &map) || !read_charset(ctx, &map, level))
        return false;
    level->width = map.width;
    level->height = map.height;
    level->cell_width = map.tile_width * CP_CELL_SIDE;
    level->cell_height = map.tile_height * CP_CELL_SIDE;
    level->cells = CP_NEW(ctx, uint16_t, cp_cell_count(level));
    for (size_t i = 0; i < cp_cell_count(level); i++) level->cells[i] = map.cells[i];
    level->scheme.mode = map.multicolor ? CP_MODE_CHARS_MC : CP_MODE_CHARS_HIRES;
    memcpy(level->scheme.color, default_colors, sizeof default_colors);
    const uint8_t mode_bit = map.multicolor ? CP_MULTICOLOR_BIT : 0;
    CP_EACH (source, map.tiles) {
        const cp_tile tile = {CP_NEW(ctx, cp_tile_char, cp_tile_area(level)), source->collision,
                              .name =
                                  json_string_value(json_object_get(source->properties, "name")),
                              .source_id = source - map.tiles.at};
        for (size_t i = 0; i < cp_tile_area(level); i++)
            tile.chars[i] = (cp_tile_char){source->chars[i], source->colors[i] | mode_bit};
        CP_PUSH(ctx, level->tiles, tile);
    }
    CP_EACH (object, map.objects) add_object(ctx, object, level);
    return cp_palette_choose(ctx, level->settings, level->request->place, &level->palette);
}
