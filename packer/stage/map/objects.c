#include "packer/stage/map/objects.h"

#include <math.h>

#include "packer/stage/map/paths.h"

enum { HEADER_SIZE = 4, HIDDEN = 0x01, HAS_PATH = 0x02, SWAPPED = 0x20, FLIP_SHIFT = 24 };

/* The arrays that every level has, by their numbers. The properties' follow. */
enum {
    KIND,
    X,
    Y = X + 2,
    WIDTH = Y + 2,
    HEIGHT = WIDTH + 2,
    FLAGS = HEIGHT + 2,
    TILE,
    SPRITE,
    ANIMS,
    ANIM = ANIMS + 2,
    PATH, /* this and the next only with the option "paths" */
    PATH_OPTIONS = PATH + 2,
    FIXED_ARRAYS
};

static const char *const array_names[FIXED_ARRAYS] = {
    [KIND] = "kind",     [X] = "x",         [Y] = "y",       [WIDTH] = "width",
    [HEIGHT] = "height", [FLAGS] = "flags", [TILE] = "tile", [SPRITE] = "sprite",
    [ANIMS] = "anims",   [ANIM] = "anim",   [PATH] = "path", [PATH_OPTIONS] = "path_options",
};

static size_t fixed_arrays(const cp_object_layout *layout)
{
    return layout->has_paths ? FIXED_ARRAYS : PATH;
}

typedef struct {
    cp_ctx *ctx;
    const cp_level *level;
    const cp_object_layout *layout;
    cp_asset *asset;
    uint8_t *bytes;
    cp_table ids; /* to indices */
    const cp_tiled_object *object;
    cp_buf velocities;
} writer;

const char *cp_object_text(const cp_tiled_object *object, const char *property)
{
    const char *text = json_string_value(cp_tiled_property(object->properties, property));
    return text && *text ? text : NULL;
}

static const char *title(const writer *w)
{
    const cp_tiled_object *object = w->object;
    return *object->name ? cp_format(w->ctx, "object %u ('%s')", object->id, object->name)
                         : cp_format(w->ctx, "object %u", object->id);
}

static uint32_t offset_of(const writer *w, size_t array)
{
    return (uint32_t)(HEADER_SIZE + array * w->level->objects.count +
                      (size_t)(w->object - w->level->objects.at));
}

static void put(writer *w, size_t array, int64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++)
        w->bytes[offset_of(w, array + i)] = (uint8_t)((uint64_t)value >> 8 * i);
}

/* Only a list has other entries to refer to. */
static void put_symbol(writer *w, size_t array, size_t size, const char *entry, const char *suffix,
                       const char *what)
{
    for (size_t i = 0; i < CP_MIN(size, 2) && w->level->request->place.line; i++)
        CP_PUSH(w->ctx, w->asset->fixups,
                (cp_fixup){
                    i ? CP_FIXUP_HIGH : CP_FIXUP_LOW, "objects", offset_of(w, array + i), entry,
                    suffix, 0,
                    cp_format(w->ctx, "%s of %s names %s", title(w), w->level->place.file, what)});
}

static void put_sprite(writer *w)
{
    const char *sprite = cp_object_text(w->object, "sprite");
    const char *animation = cp_object_text(w->object, "animation");
    if (!sprite) return;
    const char *entry = cp_identifier(w->ctx, sprite);
    const char *what = cp_format(w->ctx, "the sprite '%s'", sprite);
    put_symbol(w, SPRITE, 1, entry, "frames_pointer", what);
    put_symbol(w, ANIMS, 2, entry, "anims", what);
    if (!animation)
        put_symbol(w, ANIM, 1, entry, "initial_anim", what);
    else
        put_symbol(w, ANIM, 1, entry, cp_prefixed_identifier(w->ctx, "anim", animation),
                   cp_format(w->ctx, "the animation '%s' of %s", animation, what));
}

static bool put_pixels(writer *w, size_t array, double pixels)
{
    int64_t stored = 0;
    if (!cp_field_holds(CP_FIELD_WORD, floor(pixels + 0.5), &stored))
        return cp_error(w->ctx, w->object->place,
                        "the %s of %s is %.0f pixels, which two bytes cannot hold",
                        array_names[array], title(w), pixels);
    put(w, array, stored, 2);
    return true;
}

/* The object's place is then where its path starts. */
static bool put_path(writer *w)
{
    cp_object_path path;
    if (!cp_put_object_path(w->ctx, w->object, &w->velocities, &path)) return false;
    w->bytes[offset_of(w, FLAGS)] |= HAS_PATH;
    put(w, PATH, path.offset, 2);
    put(w, PATH_OPTIONS, path.options, 1);
    /* The plane starts at a page, so only the high byte depends on its address. */
    if (w->level->request->place.line)
        CP_PUSH(w->ctx, w->asset->fixups,
                (cp_fixup){CP_FIXUP_HIGH, "objects", offset_of(w, PATH + 1), NULL, "velocities",
                           (int32_t)path.offset, cp_format(w->ctx, "%s has a path", title(w))});
    return put_pixels(w, X, w->object->points.at->x) && put_pixels(w, Y, w->object->points.at->y);
}

static bool put_field(writer *w, size_t array, const cp_field *field)
{
    const cp_field_value value = cp_field_value_of(w->ctx, w->object->properties, field->name);
    const size_t size = cp_field_size(field->type);
    double number = value.number;
    if (value.kind == CP_SYMBOL_VALUE)
        put_symbol(w, array, size, value.entry, value.suffix,
                   cp_format(w->ctx, "@%s.%s", value.entry, value.suffix));
    if (value.kind == CP_OTHER_VALUE)
        cp_warning(w->ctx, w->object->place,
                   "the property '%s' of %s is no number; its array holds 0", field->name,
                   title(w));
    if (value.kind == CP_OBJECT_VALUE) {
        /* One more than the index, so that 0 is none, as it is for an absent property. */
        const uint32_t id = number > 0 && number <= UINT32_MAX ? (uint32_t)number : 0;
        size_t index = 0;
        const bool found =
            id && cp_table_find(&w->ids, (cp_span){(const uint8_t *)&id, sizeof id}, &index);
        if (id && !found)
            cp_warning(w->ctx, w->object->place,
                       "the property '%s' of %s refers to object %u, which "
                       "is not in '%s'",
                       field->name, title(w), id, w->level->name);
        number = found ? (double)index + 1 : 0;
    }
    int64_t stored = 0;
    if (!cp_field_holds(field->type, number, &stored)) {
        cp_error(w->ctx, w->object->place,
                 "the property '%s' of %s is %g, which the type %s cannot hold", field->name,
                 title(w), number, cp_field_type_names[field->type]);
        return cp_help(w->ctx, "in the option 'properties', write %s:%s", field->name,
                       number != floor(number) ? "fixed"
                       : size == 1             ? "word"
                                               : "long");
    }
    put(w, array, stored, size);
    return true;
}

static bool put_object(writer *w)
{
    const cp_tiled_object *object = w->object;
    size_t kind = 0;
    if (*object->kind && !cp_names_find(&w->layout->kinds, object->kind, &kind)) {
        cp_error(w->ctx, object->place, "%s is of the unknown kind '%s'", title(w), object->kind);
        return cp_names_help(w->ctx, &w->layout->kinds, object->kind, "kinds");
    }
    put(w, KIND, *object->kind ? (int64_t)kind + 1 : 0, 1);
    put(w, FLAGS, (object->flips >> FLIP_SHIFT & ~(SWAPPED - 1U)) | (object->visible ? 0 : HIDDEN),
        1);
    put(w, TILE, object->tile, 1);
    put_sprite(w);
    if (!put_pixels(w, X, object->corner.x) || !put_pixels(w, Y, object->corner.y) ||
        !put_pixels(w, WIDTH, object->width) || !put_pixels(w, HEIGHT, object->height))
        return false;
    if (w->layout->has_paths && cp_tiled_is_path(object) && !put_path(w)) return false;
    size_t array = fixed_arrays(w->layout);
    CP_EACH (field, w->layout->fields) {
        if (!put_field(w, array, field)) return false;
        array += cp_field_size(field->type);
    }
    return true;
}

/* Returns the number of arrays. */
static size_t add_layout_symbols(cp_ctx *ctx, const cp_object_layout *layout, cp_asset *asset)
{
    json_t *kinds = json_object(), *fields = json_object();
    for (size_t i = 0; i < layout->kinds.names.count; i++) {
        const char *name = layout->kinds.names.at[i];
        cp_asset_constant(ctx, asset, cp_prefixed_identifier(ctx, "kind", name), (int32_t)i + 1);
        json_object_set_new(kinds, name, json_integer((json_int_t)i + 1));
    }
    for (int32_t i = 0; i < (int32_t)fixed_arrays(layout); i++)
        if (array_names[i])
            cp_asset_constant(ctx, asset, cp_prefixed_identifier(ctx, "array", array_names[i]), i);
    size_t array = fixed_arrays(layout);
    CP_EACH (field, layout->fields) {
        cp_asset_constant(ctx, asset, cp_prefixed_identifier(ctx, "property", field->name),
                          (int32_t)array);
        json_object_set_new(
            fields, field->name,
            json_pack("{siss}", "array", (int)array, "type", cp_field_type_names[field->type]));
        array += cp_field_size(field->type);
    }
    json_object_set_new(asset->meta, "kinds", kinds);
    json_object_set_new(asset->meta, "property_arrays", fields);
    return array;
}

static void index_objects(writer *w)
{
    cp_table names = {0};
    for (size_t i = 0; i < w->level->objects.count; i++) {
        const cp_tiled_object *object = &w->level->objects.at[i];
        cp_table_add(w->ctx, &w->ids, (cp_span){(const uint8_t *)&object->id, sizeof object->id},
                     i);
        const char *name =
            *object->name ? cp_prefixed_identifier(w->ctx, "index", object->name) : NULL;
        if (name && cp_table_add(w->ctx, &names, cp_text_span(name), i) == i)
            cp_asset_constant(w->ctx, w->asset, name, (int32_t)i);
    }
}

bool cp_add_objects(cp_ctx *ctx, const cp_level *level, const cp_object_layout *layout,
                    cp_asset *asset)
{
    const size_t count = level->objects.count, arrays = add_layout_symbols(ctx, layout, asset);
    cp_buf plane = {0};
    cp_put_le(ctx, &plane, count, 2);
    cp_put_le(ctx, &plane, arrays, 2);
    cp_fill(ctx, &plane, 0, arrays * count);
    writer w = {ctx, level, layout, asset, plane.data};
    index_objects(&w);
    CP_EACH (object, level->objects) {
        w.object = object;
        if (!put_object(&w)) return false;
    }
    CP_PUSH(ctx, asset->planes, (cp_plane){"objects", CP_PLANE_DATA, cp_buf_span(plane)});
    cp_add_velocities(ctx, w.velocities, asset);
    cp_asset_figure(ctx, asset, "object_count", (int32_t)count);
    return true;
}

static json_t *number(double value)
{
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *plain_values(cp_tiled_properties *properties)
{
    json_t *values = json_object(), *property = NULL;
    const char *name = NULL;
    json_object_foreach (properties, name, property)
        json_object_set(values, name, json_object_get(property, "value"));
    return values;
}

static json_t *describe(const cp_tiled_object *object)
{
    json_t *facts =
        json_pack("{sI ss ss ss ss so so so so so sb so}", "id", (json_int_t)object->id, "name",
                  object->name, "kind", object->kind, "shape", cp_tiled_shape_names[object->shape],
                  "layer", object->layer, "x", number(object->corner.x), "y",
                  number(object->corner.y), "width", number(object->width), "height",
                  number(object->height), "rotation", number(object->rotation), "visible",
                  object->visible, "properties", plain_values(object->properties));
    if (*object->text) json_object_set_new(facts, "text", json_string(object->text));
    if (object->tileset)
        json_object_set_new(
            facts, "tile",
            json_pack("{sssI}", "tileset", object->tileset->name, "id", (json_int_t)object->tile));
    if (object->points.count) json_object_set_new(facts, "points", json_array());
    CP_EACH (point, object->points)
        json_array_append_new(json_object_get(facts, "points"),
                              json_pack("[oo]", number(point->x), number(point->y)));
    return facts;
}

void cp_describe_objects(const cp_level *level, cp_asset *asset)
{
    json_t *objects = json_array();
    CP_EACH (object, level->objects) json_array_append_new(objects, describe(object));
    json_object_set_new(asset->meta, "objects", objects);
    json_object_set_new(asset->meta, "properties", plain_values(level->properties));
}
