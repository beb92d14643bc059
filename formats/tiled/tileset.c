#include <stdlib.h>
#include <string.h>

#include "formats/base/file.h"
#include "formats/base/os.h"
#include "formats/base/path.h"
#include "formats/base/text.h"
#include "formats/tiled/parts.h"

enum { MAX_PIXELS = 1 << 16, MAX_MILLISECONDS = 1 << 24 };

cp_tiled_image cp_tiled_read_image(cp_tiled_doc *doc, const json_t *node)
{
    cp_tiled_image image = {.place = cp_tiled_place(doc, node)};
    image.has_key = cp_tiled_color(doc, node, "transparentcolor", &image.key);
    image.key &= 0xffffff;
    const char *source = cp_tiled_text(doc, node, "image");
    const char *base64 = cp_tiled_text(doc, node, CP_TILED_EMBEDDED_KEY);
    if (cp_starts_with(cp_text_span(source), "data:") && strchr(source, ','))
        base64 = strchr(source, ',') + 1;
    if (*base64) {
        cp_buf bytes = {0};
        if (!cp_tiled_decode_base64(doc->ctx, base64, &bytes))
            cp_tiled_bad_value(doc, node, "image", "base64");
        image.path = doc->path;
        image.embedded = cp_buf_span(bytes);
    } else if (*source) {
        image.path = cp_path_beside(doc->ctx, doc->path, source);
    }
    return image;
}

static cp_tiled_tile read_tile(cp_tiled_doc *doc, json_t *node)
{
    cp_tiled_tile tile = {.place = cp_tiled_place(doc, node)};
    tile.id = cp_tiled_count(doc, node, "id", CP_TILED_GID);
    tile.kind = cp_tiled_kind(doc, node);
    tile.properties = cp_tiled_read_properties(doc, node);
    tile.image = cp_tiled_read_image(doc, node);
    tile.x = cp_tiled_count(doc, node, "x", MAX_PIXELS);
    tile.y = cp_tiled_count(doc, node, "y", MAX_PIXELS);
    tile.width = cp_tiled_count(doc, node, "width", MAX_PIXELS);
    tile.height = cp_tiled_count(doc, node, "height", MAX_PIXELS);
    tile.has_collision_shapes =
        json_array_size(json_object_get(cp_tiled_member(doc, node, "objectgroup"), "objects")) > 0;
    const json_t *frames = cp_tiled_list(doc, node, "animation");
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *frame = json_array_get(frames, i);
        const uint32_t id = cp_tiled_count(doc, frame, "tileid", CP_TILED_GID);
        CP_PUSH(doc->ctx, tile.frames,
                (cp_tiled_frame){id, cp_tiled_count(doc, frame, "duration", MAX_MILLISECONDS)});
    }
    return tile;
}

/* Before version 1.2, JSON kept tiles and their properties in objects keyed by id. */
static void list_keyed_tiles(json_t *tileset)
{
    json_t *given = json_object_get(tileset, "tiles"), *value = NULL;
    if (given && !json_is_object(given)) return;
    json_t *keyed = given ? json_incref(given) : json_object();
    const json_t *types = json_object_get(tileset, "tilepropertytypes");
    const char *id = NULL;
    json_object_foreach (json_object_get(tileset, "tileproperties"), id, value) {
        if (!json_object_get(keyed, id)) json_object_set_new(keyed, id, json_object());
        json_object_set(json_object_get(keyed, id), "properties", value);
        json_object_set(json_object_get(keyed, id), "propertytypes", json_object_get(types, id));
    }
    json_t *list = json_array();
    json_object_foreach (keyed, id, value) {
        json_object_set_new(value, "id", json_string(id));
        json_array_append(list, value);
    }
    json_object_set_new(tileset, "tiles", list);
    json_decref(keyed);
}

static int by_id(const void *a, const void *b)
{
    const cp_tiled_tile *left = a, *right = b;
    return (left->id > right->id) - (left->id < right->id);
}

static cp_tiled_point anchor_of(const char *alignment)
{
    if (!*alignment || cp_equal(alignment, "unspecified")) alignment = "bottomleft";
    return (cp_tiled_point){strstr(alignment, "left")    ? 0
                            : strstr(alignment, "right") ? 1
                                                         : 0.5,
                            strstr(alignment, "top")      ? 0
                            : strstr(alignment, "bottom") ? 1
                                                          : 0.5};
}

static cp_tiled_tileset *read_body(cp_tiled_doc *doc, json_t *node)
{
    cp_tiled_tileset *set = CP_NEW(doc->ctx, cp_tiled_tileset, 1);
    set->place = cp_tiled_place(doc, node);
    set->name = cp_tiled_text(doc, node, "name");
    set->tile_width = cp_tiled_count(doc, node, "tilewidth", MAX_PIXELS);
    set->tile_height = cp_tiled_count(doc, node, "tileheight", MAX_PIXELS);
    set->margin = cp_tiled_count(doc, node, "margin", MAX_PIXELS);
    set->spacing = cp_tiled_count(doc, node, "spacing", MAX_PIXELS);
    set->offset_x = cp_tiled_signed(doc, cp_tiled_member(doc, node, "tileoffset"), "x");
    set->offset_y = cp_tiled_signed(doc, cp_tiled_member(doc, node, "tileoffset"), "y");
    set->scales_to_grid = cp_equal(cp_tiled_text(doc, node, "tilerendersize"), "grid");
    set->anchor = anchor_of(cp_tiled_text(doc, node, "objectalignment"));
    set->image = cp_tiled_read_image(doc, node);
    list_keyed_tiles(node);
    const json_t *tiles = cp_tiled_list(doc, node, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++)
        CP_PUSH(doc->ctx, set->tiles, read_tile(doc, json_array_get(tiles, i)));
    if (set->tiles.count) qsort(set->tiles.at, set->tiles.count, sizeof *set->tiles.at, by_id);
    return doc->failed ? NULL : set;
}

cp_tiled_tileset *cp_tiled_read_tileset(cp_tiled_reader *reader, cp_tiled_doc *doc, json_t *entry)
{
    cp_ctx *ctx = doc->ctx;
    const char *source = cp_tiled_text(doc, entry, "source");
    if (!*source) return read_body(doc, entry);

    const char *path = cp_path_beside(ctx, doc->path, source);
    const size_t index =
        cp_table_add(ctx, &reader->tileset_files, cp_text_span(cp_os_real_path(ctx, path)),
                     reader->tilesets.count);
    if (index < reader->tilesets.count) return reader->tilesets.at[index];
    cp_file file;
    cp_tiled_doc own;
    if (!cp_read(ctx, path, cp_tiled_place(doc, entry), &file) ||
        !cp_tiled_open(ctx, file, "tileset", &own))
        return NULL;
    CP_PUSH(ctx, reader->tilesets, read_body(&own, own.root));
    return reader->tilesets.at[index];
}

const cp_tiled_tileset *cp_tiled_tileset_of(const cp_tiled_map *map, uint32_t cell)
{
    size_t low = 0, high = map->tilesets.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (map->tilesets.at[middle]->first_gid <= (cell & CP_TILED_GID))
            low = middle + 1;
        else
            high = middle;
    }
    return low ? map->tilesets.at[low - 1] : NULL;
}

const cp_tiled_tile *cp_tiled_tile_in(const cp_tiled_tileset *tileset, uint32_t id)
{
    if (!tileset->tiles.count) return NULL;
    return bsearch(&(cp_tiled_tile){.id = id}, tileset->tiles.at, tileset->tiles.count,
                   sizeof *tileset->tiles.at, by_id);
}
