/* Decides which kinds and properties the objects' plane has, and how wide each is. */
#include <math.h>
#include <string.h>

#include "packer/stage/map/objects.h"

enum { MAX_KINDS = 255, MAX_FIELD_BYTES = 240, MAX_CLASS_DEPTH = 8, FIXED_ONE = 16 };

const char *const cp_field_type_names[] = {"byte", "word", "long", "fixed", NULL};

size_t cp_field_size(cp_field_type type)
{
    return type == CP_FIELD_BYTE ? 1 : type == CP_FIELD_LONG ? 4 : 2;
}

bool cp_field_holds(cp_field_type type, double value, int64_t *stored)
{
    const double number = type == CP_FIELD_FIXED ? round(value * FIXED_ONE) : value;
    const double span = ldexp(1, 8 * (int)cp_field_size(type));
    if (number != floor(number) || number < -span / 2 || number >= span) return false;
    *stored = (int64_t)number;
    return true;
}

static cp_field_value interpret(cp_ctx *ctx, const json_t *value, bool is_reference)
{
    const char *text = json_is_string(value) ? json_string_value(value) : "?";
    const char *dot = strchr(text, '.');
    int64_t number = json_is_true(value);
    if (!value || json_is_null(value) || !*text) return (cp_field_value){CP_NO_VALUE};
    if (json_is_number(value))
        return (cp_field_value){is_reference          ? CP_OBJECT_VALUE
                                : json_is_real(value) ? CP_FRACTION_VALUE
                                                      : CP_NUMBER_VALUE,
                                json_number_value(value)};
    if (json_is_boolean(value) || cp_parse_number(text, &number))
        return (cp_field_value){CP_NUMBER_VALUE, (double)number};
    if (*text != '@' || !dot) return (cp_field_value){CP_OTHER_VALUE};
    const char *entry = cp_format(ctx, "%.*s", (int)(dot - text - 1), text + 1);
    const bool is_symbol = cp_is_identifier(entry) && cp_is_identifier(dot + 1);
    return (cp_field_value){is_symbol ? CP_SYMBOL_VALUE : CP_OTHER_VALUE, 0, entry, dot + 1};
}

static bool is_reference(const json_t *property)
{
    const char *type = json_string_value(json_object_get(property, "type"));
    return type && cp_equal(type, "object");
}

cp_field_value cp_field_value_of(cp_ctx *ctx, cp_tiled_properties *properties, const char *name)
{
    const json_t *property = json_object_get(properties, name);
    if (property) return interpret(ctx, json_object_get(property, "value"), is_reference(property));
    size_t length = strcspn(name, ".");
    const json_t *value = json_object_get(json_object_getn(properties, name, length), "value");
    while (value && name[length]) {
        name += length + 1;
        length = strcspn(name, ".");
        value = json_object_getn(value, name, length);
    }
    return interpret(ctx, value, false);
}

typedef struct {
    double least, most;
    bool has_fraction;
} value_range;

typedef struct {
    cp_ctx *ctx;
    cp_table numbers;
    cp_strings names;
    CP_VEC(value_range) uses;
    size_t object_count; /* of the level in hand */
} survey;

static void note_value(survey *s, const char *name, json_t *value, bool reference, unsigned depth)
{
    const char *key = NULL;
    json_t *member = NULL;
    if (depth < MAX_CLASS_DEPTH)
        json_object_foreach (value, key, member)
            note_value(s, cp_format(s->ctx, "%s.%s", name, key), member, false, depth + 1);
    const cp_field_value seen = interpret(s->ctx, value, reference);
    if (seen.kind == CP_NO_VALUE || seen.kind == CP_OTHER_VALUE) return;
    const size_t index = cp_table_add(s->ctx, &s->numbers, cp_text_span(name), s->names.count);
    if (index == s->names.count) {
        CP_PUSH(s->ctx, s->names, name);
        CP_PUSH(s->ctx, s->uses, (value_range){0});
    }
    value_range *use = &s->uses.at[index];
    const double number = seen.kind == CP_SYMBOL_VALUE   ? UINT16_MAX
                          : seen.kind == CP_OBJECT_VALUE ? (double)s->object_count
                                                         : seen.number;
    use->least = CP_MIN(use->least, number);
    use->most = CP_MAX(use->most, number);
    use->has_fraction |= seen.kind == CP_FRACTION_VALUE;
}

/* The narrowest type in which no two of the values look alike. */
static cp_field_type type_for(const value_range *use)
{
    int64_t least = 0, most = 0;
    for (cp_field_type type = use->has_fraction ? CP_FIELD_FIXED : CP_FIELD_BYTE;
         type < (use->has_fraction ? CP_FIELD_COUNT : CP_FIELD_FIXED); type++)
        if (cp_field_holds(type, use->least, &least) && cp_field_holds(type, use->most, &most) &&
            (least >= 0 || most < INT64_C(1) << (8 * cp_field_size(type) - 1)))
            return type;
    return CP_FIELD_UNFIT;
}

static void find_fields(cp_ctx *ctx, cp_place place, const cp_levels *levels,
                        cp_object_layout *layout)
{
    survey s = {ctx};
    const char *name = NULL;
    json_t *property = NULL;
    CP_EACH (level, *levels) {
        s.object_count = (*level)->objects.count;
        CP_EACH (object, (*level)->objects)
            json_object_foreach (object->properties, name, property)
                note_value(&s, name, json_object_get(property, "value"), is_reference(property), 0);
    }
    cp_names sorted = {0};
    cp_names_add_sorted(ctx, &sorted, s.names);
    size_t bytes = 0, index = 0;
    CP_EACH (each, sorted.names) {
        if (!cp_table_find(&s.numbers, cp_text_span(*each), &index) || !s.uses.at) continue;
        const cp_field field = {*each, type_for(&s.uses.at[index])};
        if (field.type == CP_FIELD_UNFIT) {
            cp_warning(ctx, place,
                       "the property '%s' is too large for the objects' plane, and is "
                       "only in the meta file",
                       *each);
        } else if ((bytes += cp_field_size(field.type)) > MAX_FIELD_BYTES) {
            cp_warning(ctx, place,
                       "the properties from '%s' on are only in the meta file: an "
                       "object holds %d bytes of them",
                       *each, MAX_FIELD_BYTES);
            return;
        } else {
            CP_PUSH(ctx, layout->fields, field);
        }
    }
}

static bool read_fields(cp_ctx *ctx, cp_place place, const cp_names *listed,
                        cp_object_layout *layout)
{
    size_t bytes = 0;
    CP_EACH (item, listed->names) {
        const cp_strings parts = cp_split(ctx, *item, ':');
        cp_field field = {parts.at[0], CP_FIELD_BYTE};
        while (parts.count > 1 && field.type < CP_FIELD_COUNT &&
               !cp_equal_nocase(parts.at[1], cp_field_type_names[field.type]))
            field.type++;
        if (field.type == CP_FIELD_COUNT || parts.count > 2)
            return cp_error(ctx, place, "properties: the type in '%s' must be %s", *item,
                            cp_join_choices(ctx, cp_field_type_names));
        if ((bytes += cp_field_size(field.type)) > MAX_FIELD_BYTES)
            return cp_error(ctx, place, "properties: an object holds %d bytes of them",
                            MAX_FIELD_BYTES);
        CP_PUSH(ctx, layout->fields, field);
    }
    return true;
}

bool cp_lay_out_objects(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                        const cp_levels *levels, cp_object_layout *layout)
{
    cp_names listed = {0};
    layout->has_paths = cp_get(settings, "paths");
    if (!cp_names_read(ctx, &layout->kinds, settings, "kinds", place) ||
        !cp_names_read(ctx, &listed, settings, "properties", place) ||
        !read_fields(ctx, place, &listed, layout))
        return false;
    if (!listed.closed) find_fields(ctx, place, levels, layout);
    cp_strings found = {0};
    CP_EACH (level, *levels)
        CP_EACH (object, (*level)->objects)
            if (*object->kind && !layout->kinds.closed) CP_PUSH(ctx, found, object->kind);
    cp_names_add_sorted(ctx, &layout->kinds, found);
    if (layout->kinds.names.count <= MAX_KINDS) return true;
    return cp_error(ctx, place, "there are %zu kinds of object; a byte holds %d",
                    layout->kinds.names.count, MAX_KINDS);
}
