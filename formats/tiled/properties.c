/* Brings the three spellings of custom properties (XML, JSON, JSON before 1.2) to one. */
#include <math.h>

#include "formats/base/text.h"
#include "formats/tiled/parts.h"

static json_t *typed_value(cp_tiled_doc *doc, json_t *property);

static json_t *number_value(cp_tiled_doc *doc, const json_t *property, bool whole)
{
    const json_t *value = json_object_get(property, "value");
    double number = 0;
    if (value && !cp_tiled_as_number(value, &number))
        cp_tiled_bad_value(doc, property, "value", "a number");
    if (!isfinite(number)) return json_integer(0);
    if (whole && number == floor(number) && fabs(number) < 0x1p53)
        return json_integer((json_int_t)number);
    return json_real(number);
}

static json_t *class_value(cp_tiled_doc *doc, json_t *property)
{
    json_t *value = json_object_get(property, "value");
    if (json_is_object(value)) return json_incref(value);
    json_t *members = json_object(), *list = cp_tiled_list(doc, property, "properties");
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *member = json_array_get(list, i);
        json_object_set_new(members, cp_tiled_text(doc, member, "name"), typed_value(doc, member));
    }
    return members;
}

static json_t *list_value(cp_tiled_doc *doc, json_t *property)
{
    const bool from_json = json_is_array(json_object_get(property, "value"));
    json_t *items = json_array(),
           *list = cp_tiled_list(doc, property, from_json ? "value" : "items");
    for (size_t i = 0; i < json_array_size(list); i++)
        json_array_append_new(items, typed_value(doc, json_array_get(list, i)));
    return items;
}

/* Returns a new reference. */
static json_t *typed_value(cp_tiled_doc *doc, json_t *property)
{
    const char *type = cp_tiled_text(doc, property, "type");
    if (cp_equal(type, "int") || cp_equal(type, "object")) return number_value(doc, property, true);
    if (cp_equal(type, "float")) return number_value(doc, property, false);
    if (cp_equal(type, "bool")) return json_boolean(cp_tiled_flag(doc, property, "value", false));
    if (cp_equal(type, "class")) return class_value(doc, property);
    if (cp_equal(type, "list")) return list_value(doc, property);
    json_t *value = json_object_get(property, "value");
    return value ? json_incref(value) : json_string("");
}

static void add(cp_tiled_doc *doc, cp_tiled_properties *properties, json_t *property)
{
    const char *type = cp_tiled_text(doc, property, "type");
    json_object_set_new(
        properties, cp_tiled_text(doc, property, "name"),
        json_pack("{ssso}", "type", *type ? type : "string", "value", typed_value(doc, property)));
}

cp_tiled_properties *cp_tiled_read_properties(cp_tiled_doc *doc, json_t *node)
{
    json_t *given = json_object_get(node, "properties");
    if (!given) return NULL;
    cp_tiled_properties *properties = cp_json_keep(doc->ctx, json_object());
    const json_t *types = json_object_get(node, "propertytypes");
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (given, name, value) {
        json_t *property = json_pack("{sssOsO*}", "name", name, "value", value, "type",
                                     json_object_get(types, name));
        add(doc, properties, property);
        json_decref(property);
    }
    json_t *list = json_is_object(given) ? NULL : cp_tiled_list(doc, node, "properties");
    for (size_t i = 0; i < json_array_size(list); i++)
        add(doc, properties, json_array_get(list, i));
    return properties;
}

json_t *cp_tiled_property(cp_tiled_properties *properties, const char *name)
{
    json_t *found = json_object_get(properties, name), *property = NULL;
    const char *key = NULL;
    if (!found)
        json_object_foreach (properties, key, property)
            if (cp_equal_nocase(key, name)) found = property;
    return json_object_get(found, "value");
}
