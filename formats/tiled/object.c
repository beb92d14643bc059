#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#include "formats/base/file.h"
#include "formats/base/path.h"
#include "formats/base/text.h"
#include "formats/tiled/parts.h"

enum { MAX_OBJECT_PARTS = 1 << 20, MAX_COORDINATE = 1 << 28 };

const char *const cp_tiled_shape_names[] = {"rectangle", "point",    "ellipse", "capsule",
                                            "polygon",   "polyline", "text",    "tile"};

static cp_tiled_template *read_template(cp_tiled_reader *reader, const json_t *node)
{
    cp_ctx *ctx = reader->doc.ctx;
    const char *source = cp_tiled_text(&reader->doc, node, "template");
    const size_t index =
        cp_table_add(ctx, &reader->template_files, cp_text_span(source), reader->templates.count);
    if (index < reader->templates.count) return reader->templates.at[index];

    cp_tiled_template *base = CP_NEW(ctx, cp_tiled_template, 1);
    CP_PUSH(ctx, reader->templates, base);
    cp_file file;
    if (!cp_read(ctx, cp_path_beside(ctx, reader->doc.path, source),
                 cp_tiled_place(&reader->doc, node), &file) ||
        !cp_tiled_open(ctx, file, "template", &base->doc))
        return NULL;
    base->object = json_object_get(base->doc.root, "object");
    if (!json_is_object(base->object))
        cp_tiled_bad_value(&base->doc, base->doc.root, "object", "present in a template");
    base->properties = cp_tiled_read_properties(&base->doc, base->object);
    json_t *tileset = json_object_get(base->doc.root, "tileset");
    base->first_gid = cp_tiled_count(&base->doc, tileset, "firstgid", CP_TILED_GID);
    if (tileset && !(base->tileset = cp_tiled_read_tileset(reader, &base->doc, tileset)))
        return NULL;
    return base->doc.failed ? NULL : base;
}

static cp_tiled_shape shape_of(const json_t *node)
{
    for (cp_tiled_shape shape = CP_TILED_POINT; shape < CP_TILED_TILE; shape++) {
        const json_t *mark = json_object_get(node, cp_tiled_shape_names[shape]);
        if (mark && !json_is_false(mark) && !json_is_null(mark)) return shape;
    }
    return CP_TILED_RECTANGLE;
}

static void add_point(cp_ctx *ctx, cp_tiled_object *object, double x, double y)
{
    const double angle = object->rotation * M_PI / 180;
    CP_PUSH(ctx, object->points,
            (cp_tiled_point){object->at.x + x * cos(angle) - y * sin(angle),
                             object->at.y + x * sin(angle) + y * cos(angle)});
}

static bool take_comma(const char **text)
{
    if (**text != ',') return false;
    ++*text;
    return true;
}

static bool take_coordinate(const char **text, double *value)
{
    char *end = NULL;
    *value = strtod(*text, &end);
    const bool ok = end != *text && fabs(*value) <= MAX_COORDINATE;
    for (*text = end; isspace((uint8_t) * *text);) ++*text;
    return ok;
}

static void read_points(cp_tiled_doc *doc, const json_t *node, cp_tiled_object *object)
{
    const char *key = cp_tiled_shape_names[object->shape];
    const char *text = json_string_value(json_object_get(node, key));
    const json_t *list = text ? NULL : cp_tiled_list(doc, node, key);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const double x = cp_tiled_real(doc, json_array_get(list, i), "x", 0);
        add_point(doc->ctx, object, x, cp_tiled_real(doc, json_array_get(list, i), "y", 0));
    }
    for (double x = 0, y = 0; text && *text && !doc->failed;) {
        if (take_coordinate(&text, &x) && take_comma(&text) && take_coordinate(&text, &y))
            add_point(doc->ctx, object, x, y);
        else
            cp_tiled_bad_value(doc, node, key, "points such as \"0,0 16,8\"");
    }
}

static void inherit(cp_ctx *ctx, cp_tiled_object *object, cp_tiled_properties *properties)
{
    if (!properties) return;
    if (!object->properties) object->properties = cp_json_keep(ctx, json_object());
    json_object_update_missing(object->properties, properties);
}

/* `base` is the template if the gid comes from one. */
static bool read_tile(cp_tiled_reader *reader, uint32_t cell, const cp_tiled_template *base,
                      cp_tiled_object *object)
{
    const uint32_t gid = cell & CP_TILED_GID;
    const cp_tiled_tileset *set = base ? base->tileset : cp_tiled_tileset_of(reader->map, gid);
    if (!set || (base && gid < base->first_gid))
        return cp_error(reader->doc.ctx, object->place,
                        "object %u shows tile %u, which is in no tileset", object->id, gid);
    object->shape = CP_TILED_TILE;
    object->tileset = set;
    object->tile = gid - (base ? base->first_gid : set->first_gid);
    object->flips = cell & ~CP_TILED_GID;
    if (object->width == 0) object->width = set->tile_width;
    if (object->height == 0) object->height = set->tile_height;
    object->corner.x += set->offset_x - set->anchor.x * object->width;
    object->corner.y += set->offset_y - set->anchor.y * object->height;
    const cp_tiled_tile *tile = cp_tiled_tile_in(set, object->tile);
    if (tile && !*object->kind) object->kind = tile->kind;
    if (tile) inherit(reader->doc.ctx, object, tile->properties);
    return true;
}

static void fill_from_template(json_t *node, json_t *base)
{
    static const char *const keys[] = {"name", "width", "height", "rotation", "visible", "gid"};
    for (size_t i = 0; i < CP_COUNT(keys); i++)
        if (!json_object_get(node, keys[i]))
            json_object_set(node, keys[i], json_object_get(base, keys[i]));
    const char *shape = cp_tiled_shape_names[shape_of(base)];
    if (shape_of(node) == CP_TILED_RECTANGLE)
        json_object_set(node, shape, json_object_get(base, shape));
}

bool cp_tiled_read_object(cp_tiled_reader *reader, json_t *node, const cp_tiled_layer *layer)
{
    cp_tiled_doc *doc = &reader->doc;
    cp_tiled_object object = {.layer = layer->name, .place = cp_tiled_place(doc, node)};
    object.kind = cp_tiled_kind(doc, node);
    object.properties = cp_tiled_read_properties(doc, node);
    const bool has_own_tile = json_object_get(node, "gid") != NULL;
    cp_tiled_template *base = NULL;
    if (*cp_tiled_text(doc, node, "template")) {
        if (!(base = read_template(reader, node))) return false;
        fill_from_template(node, base->object);
        if (!*object.kind) object.kind = cp_tiled_kind(doc, base->object);
        inherit(doc->ctx, &object, base->properties);
    }
    object.id = cp_tiled_count(doc, node, "id", INT32_MAX);
    object.name = cp_tiled_text(doc, node, "name");
    object.text = cp_tiled_text(doc, cp_tiled_member(doc, node, "text"), "text");
    object.shape = shape_of(node);
    object.visible = cp_tiled_flag(doc, node, "visible", true) && layer->visible;
    object.at.x = cp_tiled_real(doc, node, "x", 0) + layer->offset.x;
    object.at.y = cp_tiled_real(doc, node, "y", 0) + layer->offset.y;
    object.corner = object.at;
    object.width = cp_tiled_real(doc, node, "width", 0);
    object.height = cp_tiled_real(doc, node, "height", 0);
    object.rotation = cp_tiled_real(doc, node, "rotation", 0);
    if (object.shape == CP_TILED_POLYGON || object.shape == CP_TILED_POLYLINE)
        read_points(doc, node, &object);
    const uint32_t cell = cp_tiled_count(doc, node, "gid", UINT32_MAX);
    if (cell & CP_TILED_GID && !read_tile(reader, cell, has_own_tile ? NULL : base, &object))
        return false;

    CP_PUSH(doc->ctx, reader->map->objects, object);
    reader->object_parts += object.points.count + json_object_size(object.properties);
    if (reader->map->objects.count > CP_TILED_MAX_OBJECTS ||
        reader->object_parts > MAX_OBJECT_PARTS)
        return cp_error(doc->ctx, object.place,
                        "the map passes the limit of %d objects with %d points and properties",
                        CP_TILED_MAX_OBJECTS, MAX_OBJECT_PARTS);
    return !doc->failed;
}
