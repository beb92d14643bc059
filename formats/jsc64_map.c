#include "formats/jsc64_map.h"

#include <math.h>
#include <string.h>
#include <zlib.h>

#include "formats/base/table.h"
#include "formats/base/text.h"

enum { GLYPH_BYTES = 8, MAX_CODES = 256, MAX_TILES = 256, MAX_SIDE = 255, MAX_OBJECTS = 65535 };
enum { REQUIRED = -1, ROM_BYTES = CP_JSC64_ROM_GLYPHS * GLYPH_BYTES };

/* The CRC-32 of the character ROM's A, space, 0 and 9, by which js-c64 knows an old export. */
#define ROM_SAMPLE_CRC 0x25c68894UL

/* Only the first fault is reported. After it, the getters return harmless values. */
typedef struct {
    cp_ctx *ctx;
    cp_place place;
    const char *within; /* the path of the object that is being read: "tiles[3]." */
    bool failed;
} parser;

static void must_be(parser *p, const char *key, const char *wanted)
{
    if (!p->failed) cp_error(p->ctx, p->place, "%s%s must be %s", p->within, key, wanted);
    p->failed = true;
}

static bool is_within(const json_t *value, uint32_t min, uint32_t max)
{
    const double number = json_number_value(value);
    return json_is_number(value) && number == floor(number) && number >= min && number <= max;
}

static uint32_t get_number(parser *p, const json_t *node, const char *key, uint32_t min,
                           uint32_t max, int otherwise)
{
    const json_t *value = json_object_get(node, key);
    if (!value && otherwise != REQUIRED) return (uint32_t)otherwise;
    if (is_within(value, min, max)) return (uint32_t)json_number_value(value);
    must_be(p, key, cp_format(p->ctx, "a whole number from %u to %u", min, max));
    return min;
}

static void get_bytes(parser *p, const json_t *array, const char *key, uint8_t *out, size_t count,
                      uint32_t max)
{
    if (!json_is_array(array) || json_array_size(array) != count)
        must_be(p, key, cp_format(p->ctx, "a list of %zu numbers", count));
    for (size_t i = 0; i < count && !p->failed; i++) {
        const json_t *value = json_array_get(array, i);
        if (is_within(value, 0, max))
            out[i] = (uint8_t)json_number_value(value);
        else
            must_be(p, cp_format(p->ctx, "%s[%zu]", key, i),
                    cp_format(p->ctx, "a whole number from 0 to %u", max));
    }
}

static const char *get_name(parser *p, const json_t *node, const char *key, bool required)
{
    const json_t *value = json_object_get(node, key);
    if (!json_string_length(value) && (value || required)) must_be(p, key, "a name in quotes");
    return json_string_value(value);
}

static json_t *get_properties(parser *p, const json_t *node)
{
    json_t *properties = json_object_get(node, "properties");
    if (properties && !json_is_object(properties)) must_be(p, "properties", "an object");
    return properties;
}

static bool starts_with_rom(cp_span glyphs)
{
    static const uint8_t samples[] = {1, ' ', '0', '9'};
    uLong crc = 0;
    for (size_t i = 0; i < sizeof samples && glyphs.size >= ROM_BYTES; i++)
        crc = crc32(crc, glyphs.data + samples[i] * GLYPH_BYTES, GLYPH_BYTES);
    return crc == ROM_SAMPLE_CRC;
}

static cp_span read_glyphs(parser *p, const json_t *charset)
{
    const json_t *flat = json_object_get(charset, "bytes");
    const json_t *glyphs = json_object_get(charset, "characters");
    const size_t size = flat ? json_array_size(flat) : json_array_size(glyphs) * GLYPH_BYTES;
    uint8_t *bytes = CP_NEW(p->ctx, uint8_t, size);
    if (flat) get_bytes(p, flat, "bytes", bytes, size, UINT8_MAX);
    if (size % GLYPH_BYTES) must_be(p, "bytes", "8 numbers for each character");
    if (!flat && !json_is_array(glyphs)) must_be(p, "characters", "a list of characters");
    for (size_t i = 0; !flat && i < json_array_size(glyphs) && !p->failed; i++)
        get_bytes(p, json_array_get(glyphs, i), cp_format(p->ctx, "characters[%zu]", i),
                  bytes + i * GLYPH_BYTES, GLYPH_BYTES, UINT8_MAX);
    return (cp_span){bytes, size};
}

static void read_charset(parser *p, const json_t *charset, cp_jsc64_map *map)
{
    p->within = "charset.";
    const char *mode = get_name(p, charset, "mode", false);
    map->multicolor = mode && cp_equal(mode, "multicolor");
    if (mode && !map->multicolor && !cp_equal(mode, "hires"))
        must_be(p, "mode", "\"hires\" or \"multicolor\"");
    map->rom_glyphs =
        get_number(p, charset, "romCharacters", 0, CP_JSC64_ROM_GLYPHS, CP_JSC64_ROM_GLYPHS);
    if (map->rom_glyphs % CP_JSC64_ROM_GLYPHS) must_be(p, "romCharacters", "0 or 64");
    map->glyphs = read_glyphs(p, charset);
    if (!json_object_get(charset, "romCharacters") && starts_with_rom(map->glyphs)) {
        map->rom_copy = cp_slice(map->glyphs, 0, ROM_BYTES);
        map->glyphs = cp_slice(map->glyphs, ROM_BYTES, map->glyphs.size);
    }
    const size_t codes = map->rom_glyphs + map->glyphs.size / GLYPH_BYTES;
    if (!codes || codes > MAX_CODES)
        must_be(p, "characters", "1 to 256 in number, those from the ROM included");
}

static void read_tiles(parser *p, const json_t *tiles, cp_jsc64_map *map)
{
    p->within = "";
    if (!json_array_size(tiles) || json_array_size(tiles) > MAX_TILES)
        must_be(p, "tiles", "a list of 1 to 256 tiles");
    const size_t area = map->tile_width * map->tile_height;
    const uint32_t last_code = map->rom_glyphs + (uint32_t)map->glyphs.size / GLYPH_BYTES - 1;
    for (size_t i = 0; i < json_array_size(tiles) && !p->failed; i++) {
        const json_t *node = json_array_get(tiles, i), *colors = json_object_get(node, "colors");
        p->within = cp_format(p->ctx, "tiles[%zu].", i);
        cp_jsc64_tile tile = {.properties = get_properties(p, node)};
        get_bytes(p, json_object_get(node, "chars"), "chars", tile.chars, area, last_code);
        memset(tile.colors, 1, area);
        if (colors) get_bytes(p, colors, "colors", tile.colors, area, map->multicolor ? 7 : 15);
        const bool solid = json_is_true(json_object_get(tile.properties, "solid"));
        tile.collision = (uint8_t)get_number(p, node, "collision", 0, UINT8_MAX, solid);
        CP_PUSH(p->ctx, map->tiles, tile);
    }
}

static void read_objects(parser *p, const json_t *objects, cp_jsc64_map *map)
{
    if (objects && (!json_is_array(objects) || json_array_size(objects) > MAX_OBJECTS))
        must_be(p, "objects", "a list of at most 65535 objects");
    cp_table ids = {0};
    for (size_t i = 0; i < json_array_size(objects) && !p->failed; i++) {
        const json_t *node = json_array_get(objects, i);
        p->within = cp_format(p->ctx, "map.objects[%zu].", i);
        cp_jsc64_object object = {.type = get_name(p, node, "type", true)};
        object.id = get_name(p, node, "id", false);
        object.sprite = get_name(p, node, "sprite", false);
        object.x = get_number(p, node, "x", 0, map->width - 1, REQUIRED);
        object.y = get_number(p, node, "y", 0, map->height - 1, REQUIRED);
        object.properties = get_properties(p, node);
        if (p->failed) return;
        if (!object.id) object.id = cp_format(p->ctx, "%s-%zu", object.type, i + 1);
        if (cp_table_add(p->ctx, &ids, cp_text_span(object.id), i) != i)
            must_be(p, "id", "different from every other object's");
        CP_PUSH(p->ctx, map->objects, object);
    }
}

bool cp_jsc64_map_read(cp_ctx *ctx, cp_file file, cp_jsc64_map *map)
{
    *map = (cp_jsc64_map){0};
    const json_t *root = cp_json_parse(ctx, file);
    if (!root) return false;
    parser p = {ctx, cp_in(file.path), ""};
    const json_t *charset = json_object_get(root, "charset"), *grid = json_object_get(root, "map");
    if (!json_is_object(charset) || !json_is_object(grid))
        return cp_error(ctx, p.place,
                        "this JSON is no map: Tiled's has \"tilewidth\" and \"layers\", and "
                        "js-c64's has \"charset\" and \"map\"");
    get_number(&p, root, "version", 1, 1, 1);
    map->tile_width = get_number(&p, root, "tileWidth", 1, 8, 1);
    map->tile_height = get_number(&p, root, "tileHeight", 1, 8, 1);
    read_charset(&p, charset, map);
    read_tiles(&p, json_object_get(root, "tiles"), map);
    p.within = "map.";
    map->width = get_number(&p, grid, "width", 1, MAX_SIDE, REQUIRED);
    map->height = get_number(&p, grid, "height", 1, MAX_SIDE, REQUIRED);
    map->cells = CP_NEW(ctx, uint8_t, map->width * map->height);
    get_bytes(&p, json_object_get(grid, "data"), "data", map->cells, map->width * map->height,
              (uint32_t)map->tiles.count - 1);
    read_objects(&p, json_object_get(grid, "objects"), map);
    return !p.failed;
}
