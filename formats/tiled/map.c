#include <stdlib.h>
#include <string.h>

#include "formats/base/text.h"
#include "formats/tiled/parts.h"

enum { MAX_SIDE = 1 << 20, MAX_TILE_SIDE = 1 << 16 };

/* A rectangle of one layer's cells, in Tiled's own coordinates. */
typedef struct {
    size_t layer;
    int32_t x, y;
    uint32_t width, height;
    uint32_t *cells;
} chunk;

typedef struct {
    cp_tiled_reader parts;
    CP_VEC(chunk) chunks;
    CP_VEC(size_t) tile_layers;
    uint64_t chunk_cells;
} map_reader;

static bool too_large(const cp_tiled_doc *doc)
{
    cp_error(doc->ctx, cp_in(doc->path), "the map passes the limit of %d cells in all its layers",
             CP_TILED_MAX_CELLS);
    return cp_help(doc->ctx,
                   "split it; in an infinite map, look for stray tiles far from the rest");
}

static bool read_chunk(map_reader *reader, const json_t *layer, const json_t *node)
{
    cp_tiled_doc *doc = &reader->parts.doc;
    const cp_tiled_map *map = reader->parts.map;
    chunk part = {.layer = map->layers.count};
    part.x = cp_tiled_signed(doc, node, "x");
    part.y = cp_tiled_signed(doc, node, "y");
    const bool sized = json_object_get(node, "width") != NULL;
    part.width = sized ? cp_tiled_count(doc, node, "width", MAX_SIDE) : map->width;
    part.height = sized ? cp_tiled_count(doc, node, "height", MAX_SIDE) : map->height;
    const uint64_t count = (uint64_t)part.width * part.height;
    if (doc->failed) return false;
    if ((reader->chunk_cells += count) > CP_TILED_MAX_CELLS) return too_large(doc);
    part.cells = CP_NEW(doc->ctx, uint32_t, count);
    CP_PUSH(doc->ctx, reader->chunks, part);
    return cp_tiled_read_cells(doc, layer, node, part.cells, count);
}

static bool read_chunks(map_reader *reader, const json_t *layer)
{
    const json_t *chunks = cp_tiled_list(&reader->parts.doc, layer, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++)
        if (!read_chunk(reader, layer, json_array_get(chunks, i))) return false;
    const char *data = json_string_value(json_object_get(layer, "data"));
    const bool has_data = data && data[strspn(data, " \t\r\n")];
    return chunks || (reader->parts.map->infinite && !has_data) || read_chunk(reader, layer, layer);
}

static cp_tiled_layer describe(cp_tiled_doc *doc, json_t *node, const cp_tiled_layer *group)
{
    cp_tiled_layer layer = *group;
    layer.place = cp_tiled_place(doc, node);
    layer.name = cp_tiled_text(doc, node, "name");
    layer.kind = cp_tiled_text(doc, node, "class");
    layer.properties = cp_tiled_read_properties(doc, node);
    layer.visible &= cp_tiled_flag(doc, node, "visible", true);
    layer.has_parallax |= cp_tiled_real(doc, node, "parallaxx", 1) != 1 ||
                          cp_tiled_real(doc, node, "parallaxy", 1) != 1;
    if (*cp_tiled_text(doc, node, "mode")) layer.blend_mode = cp_tiled_text(doc, node, "mode");
    layer.offset.x += cp_tiled_real(doc, node, "offsetx", 0);
    layer.offset.y += cp_tiled_real(doc, node, "offsety", 0);
    const double opacity = cp_tiled_real(doc, node, "opacity", 1);
    layer.tint[3] *= CP_MIN(CP_MAX(opacity, 0), 1);
    static const unsigned shifts[4] = {16, 8, 0, 24};
    uint32_t tint = 0;
    if (cp_tiled_color(doc, node, "tintcolor", &tint))
        for (size_t i = 0; i < 4; i++) layer.tint[i] *= (tint >> shifts[i] & 255) / 255.0;
    return layer;
}

static void read_image_layer(cp_tiled_doc *doc, const json_t *node, cp_tiled_layer *layer)
{
    layer->image = cp_tiled_read_image(doc, node);
    layer->repeats_x = cp_tiled_flag(doc, node, "repeatx", false);
    layer->repeats_y = cp_tiled_flag(doc, node, "repeaty", false);
    /* Before Tiled 0.15, x and y placed the image. */
    layer->offset.x += cp_tiled_real(doc, node, "x", 0);
    layer->offset.y += cp_tiled_real(doc, node, "y", 0);
}

static bool read_layers(map_reader *reader, const json_t *parent, const cp_tiled_layer *group)
{
    cp_tiled_doc *doc = &reader->parts.doc;
    cp_tiled_map *map = reader->parts.map;
    const json_t *list = cp_tiled_list(doc, parent, "layers");
    for (size_t i = 0; i < json_array_size(list) && !doc->failed; i++) {
        json_t *node = json_array_get(list, i);
        cp_tiled_layer layer = describe(doc, node, group);
        const char *type = cp_tiled_text(doc, node, "type");
        if (cp_equal(type, "group")) {
            if (!read_layers(reader, node, &layer)) return false;
        } else if (cp_equal(type, "objectgroup")) {
            const json_t *objects = cp_tiled_list(doc, node, "objects");
            for (size_t j = 0; j < json_array_size(objects); j++)
                if (!cp_tiled_read_object(&reader->parts, json_array_get(objects, j), &layer))
                    return false;
        } else if (cp_equal(type, "imagelayer")) {
            read_image_layer(doc, node, &layer);
            if (layer.image.path) CP_PUSH(doc->ctx, map->layers, layer);
        } else if (cp_equal(type, "tilelayer")) {
            if (!read_chunks(reader, node)) return false;
            CP_PUSH(doc->ctx, reader->tile_layers, map->layers.count);
            CP_PUSH(doc->ctx, map->layers, layer);
        } else {
            cp_tiled_bad_value(doc, node, "type", "tilelayer, objectgroup, imagelayer or group");
        }
    }
    return !doc->failed;
}

static void move(cp_tiled_point *point, cp_tiled_point by)
{
    point->x += by.x;
    point->y += by.y;
}

static void fit_to_tiles(const map_reader *reader, cp_tiled_map *map)
{
    int32_t left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;
    CP_EACH (part, reader->chunks)
        for (uint32_t i = 0; i < part->width * part->height; i++) {
            if (!(part->cells[i] & CP_TILED_GID)) continue;
            const int32_t x = part->x + (int32_t)(i % part->width);
            const int32_t y = part->y + (int32_t)(i / part->width);
            left = CP_MIN(left, x), right = CP_MAX(right, x + 1);
            top = CP_MIN(top, y), bottom = CP_MAX(bottom, y + 1);
        }
    if (left > right) left = right = top = bottom = 0;
    map->origin_x = left, map->width = (uint32_t)(right - left);
    map->origin_y = top, map->height = (uint32_t)(bottom - top);

    const cp_tiled_point shift = {-(double)left * map->tile_width, -(double)top * map->tile_height};
    CP_EACH (layer, map->layers)
        if (layer->image.path) move(&layer->offset, shift);
    CP_EACH (object, map->objects) {
        move(&object->at, shift);
        move(&object->corner, shift);
        CP_EACH (point, object->points) move(point, shift);
    }
}

static bool paste(cp_ctx *ctx, const cp_tiled_map *map, const chunk *part)
{
    const cp_tiled_layer *layer = &map->layers.at[part->layer];
    const uint32_t *cell = part->cells;
    for (int32_t y = part->y; y < part->y + (int32_t)part->height; y++)
        for (int32_t x = part->x; x < part->x + (int32_t)part->width; x++, cell++) {
            if (!(*cell & CP_TILED_GID)) continue;
            const uint32_t column = (uint32_t)(x - map->origin_x);
            const uint32_t row = (uint32_t)(y - map->origin_y);
            if (column >= map->width || row >= map->height)
                return cp_error(ctx, layer->place,
                                "layer '%s' has a tile at %d,%d, outside the map", layer->name, x,
                                y);
            layer->cells[row * map->width + column] = *cell;
        }
    cp_free(part->cells);
    return true;
}

static bool assemble_layers(const map_reader *reader, cp_tiled_map *map)
{
    const cp_tiled_doc *doc = &reader->parts.doc;
    if (map->infinite) fit_to_tiles(reader, map);
    const uint64_t area = (uint64_t)map->width * map->height;
    if (area > CP_TILED_MAX_CELLS / CP_MAX(map->layers.count, 1)) return too_large(doc);
    CP_EACH (index, reader->tile_layers)
        map->layers.at[*index].cells = CP_NEW(doc->ctx, uint32_t, area);
    CP_EACH (part, reader->chunks)
        if (!paste(doc->ctx, map, part)) return false;
    return true;
}

static int by_first_gid(const void *a, const void *b)
{
    const cp_tiled_tileset *const *left = a, *const *right = b;
    return ((*left)->first_gid > (*right)->first_gid) - ((*left)->first_gid < (*right)->first_gid);
}

static bool read_tilesets(cp_tiled_reader *reader, cp_tiled_map *map)
{
    cp_tiled_doc *doc = &reader->doc;
    const json_t *list = cp_tiled_list(doc, doc->root, "tilesets");
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        cp_tiled_tileset *set = cp_tiled_read_tileset(reader, doc, entry);
        if (!set) return false;
        const bool listed_twice = set->first_gid != 0;
        if (listed_twice) set = cp_copy(doc->ctx, (cp_span){(const uint8_t *)set, sizeof *set});
        set->first_gid = cp_tiled_count(doc, entry, "firstgid", CP_TILED_GID);
        if (!set->first_gid) return cp_tiled_bad_value(doc, entry, "firstgid", "1 or more");
        CP_PUSH(doc->ctx, map->tilesets, set);
    }
    if (map->tilesets.count)
        qsort(map->tilesets.at, map->tilesets.count, sizeof(cp_tiled_tileset *), by_first_gid);
    return !doc->failed;
}

static bool read_header(cp_tiled_doc *doc, cp_tiled_map *map)
{
    json_t *root = doc->root;
    const char *orientation = cp_tiled_text(doc, root, "orientation");
    if (*orientation && !cp_equal(orientation, "orthogonal")) {
        cp_error(doc->ctx, cp_tiled_place(doc, root), "the map is %.20s, not orthogonal",
                 orientation);
        return cp_help(doc->ctx,
                       "characters form a plain grid: draw the level on an orthogonal map");
    }
    if (!json_object_get(root, "layers") && !json_object_get(root, "width"))
        return cp_error(doc->ctx, cp_in(doc->path),
                        "this is no Tiled map: it has no size or layers");
    map->infinite = cp_tiled_flag(doc, root, "infinite", false);
    map->width = cp_tiled_count(doc, root, "width", MAX_SIDE);
    map->height = cp_tiled_count(doc, root, "height", MAX_SIDE);
    map->tile_width = cp_tiled_count(doc, root, "tilewidth", MAX_TILE_SIDE);
    map->tile_height = cp_tiled_count(doc, root, "tileheight", MAX_TILE_SIDE);
    if (!map->tile_width || !map->tile_height)
        cp_tiled_bad_value(doc, root, map->tile_width ? "tileheight" : "tilewidth", "1 or more");
    const char *order = cp_tiled_text(doc, root, "renderorder");
    map->draws_leftwards = strstr(order, "left") != NULL;
    map->draws_upwards = strstr(order, "up") != NULL;
    uint32_t argb = 0;
    map->has_background = cp_tiled_color(doc, root, "backgroundcolor", &argb) && argb >> 24;
    map->background = argb & 0xffffff;
    map->properties = cp_tiled_read_properties(doc, root);
    return !doc->failed;
}

bool cp_tiled_read(cp_ctx *ctx, cp_file file, cp_tiled_map *map)
{
    *map = (cp_tiled_map){0};
    map_reader reader = {.parts.map = map};
    cp_tiled_doc *doc = &reader.parts.doc;
    const cp_tiled_layer top = {.visible = true, .blend_mode = "normal", .tint = {1, 1, 1, 1}};
    return cp_tiled_open(ctx, file, "map", doc) && read_header(doc, map) &&
           read_tilesets(&reader.parts, map) && read_layers(&reader, doc->root, &top) &&
           assemble_layers(&reader, map);
}
