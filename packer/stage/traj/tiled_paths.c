/* Paths as Tiled's polylines and polygons, both ways. */
#include <math.h>

#include "formats/base/table.h"
#include "formats/base/text.h"
#include "packer/stage/traj/route.h"

enum { TILE = 8 };

/* Tiled makes a new property a string, so a string may hold a number or a flag. */
static cp_field property(const cp_field *where, const cp_tiled_object *object, const char *name)
{
    json_t *value = cp_tiled_property(object->properties, name);
    const char *text = json_string_value(value);
    if (text && !*text) {
        value = NULL;
    } else if (text && (cp_equal_nocase(text, "true") || cp_equal_nocase(text, "false"))) {
        value = json_boolean(cp_equal_nocase(text, "true"));
    } else if (text) {
        json_t *parsed = json_loads(text, JSON_DECODE_ANY, NULL);
        if (parsed) value = cp_json_keep(where->ctx, parsed);
    }
    return (cp_field){where->ctx, where->place, value, where, name};
}

static cp_point point_of(const cp_tiled_object *object, size_t index)
{
    const cp_tiled_point point = object->points.at[index % object->points.count];
    return (cp_point){point.x, point.y};
}

static double leg_length(const cp_tiled_object *object, size_t leg)
{
    const cp_point from = point_of(object, leg), to = point_of(object, leg + 1);
    return hypot(to.x - from.x, to.y - from.y);
}

static bool listed_times(const cp_field *field, size_t legs, int32_t *frames)
{
    const char *text = json_string_value(field->value);
    const cp_strings parts = text ? cp_split(field->ctx, text, ',') : (cp_strings){0};
    const bool is_list = json_is_array(field->value);
    const size_t count = text ? parts.count : is_list ? json_array_size(field->value) : 1;
    if (count != legs)
        return cp_field_error(field,
                              "there are %zu values for %zu legs; give one for each leg, or "
                              "use 'duration' or 'speed' instead",
                              count, legs);
    for (size_t i = 0; i < legs; i++) {
        cp_field item = cp_item(field, i);
        if (text) item.value = cp_json_keep(field->ctx, json_string(parts.at[i]));
        if (!text && !is_list) item = *field;
        frames[i] = 1;
        if (!cp_field_int(&item, 1, CP_MAX_MOVE_FRAMES, &frames[i])) return false;
    }
    return true;
}

/* Shares the time out by length. Every point is reached, so each leg gets a frame at least, but
 * one between two clicks on the same spot gets none. */
static bool read_times(const cp_field *where, const cp_tiled_object *object, double speed,
                       size_t legs, int32_t *frames)
{
    const cp_field listed = property(where, object, "durations"),
                   duration = property(where, object, "duration"),
                   own_speed = property(where, object, "speed");
    if (!!listed.value + !!duration.value + !!own_speed.value > 1)
        return cp_field_error(where, "give only one of 'speed', 'duration' and 'durations'");
    if (listed.value) return listed_times(&listed, legs, frames);
    double length = 0, so_far = 0;
    int32_t legs_left = 0, before = 0;
    for (size_t i = 0; i < legs; i++) {
        length += leg_length(object, i);
        legs_left += leg_length(object, i) > 0;
    }
    if (!cp_field_real(&own_speed, CP_MIN_SPEED, CP_MAX_SPEED, &speed)) return false;
    int32_t total = CP_MAX((int32_t)cp_frames_at_speed(length, speed), legs_left);
    if (!cp_field_int(&duration, CP_MAX(legs_left, 1), CP_MAX_MOVE_FRAMES, &total)) return false;
    if (!legs_left) frames[0] = total;
    for (size_t i = 0; i < legs; i++) {
        if (leg_length(object, i) == 0) continue;
        so_far += leg_length(object, i);
        legs_left--;
        const double share = fmin(round(total * (so_far / length)), total - legs_left);
        frames[i] = CP_MAX((int32_t)share - before, 1);
        before += frames[i];
    }
    return true;
}

bool cp_route_from_object(cp_ctx *ctx, const cp_tiled_object *object, const char *name,
                          double speed, cp_routes *routes)
{
    const cp_field map = {ctx, object->place};
    const cp_field where = {ctx, object->place, NULL, &map, name};
    if (object->points.count < 2) return cp_field_error(&where, "a path needs two points");
    const size_t legs = object->points.count - (object->shape == CP_TILED_POLYLINE);
    int32_t *frames = CP_NEW(ctx, int32_t, legs);
    if (!read_times(&where, object, speed, legs, frames)) return false;
    cp_route route = cp_route_new(name, point_of(object, 0));
    for (size_t i = 0; i < legs; i++)
        if (frames[i] &&
            !cp_route_line(&where, &route, point_of(object, i + 1), (uint32_t)frames[i]))
            return false;
    if (object->shape == CP_TILED_POLYGON) route.options = CP_TRAJ_LOOP;
    for (const cp_route_option *option = cp_route_options; option->name; option++) {
        const cp_field flag = property(&where, object, option->name);
        if (!flag.value) continue;
        if (!json_is_boolean(flag.value)) return cp_field_error(&flag, "must be true or false");
        route.options &= (uint8_t)~option->bit;
        if (json_is_true(flag.value)) route.options |= option->bit;
    }
    CP_PUSH(ctx, *routes, route);
    return true;
}

bool cp_routes_from_tiled(cp_ctx *ctx, cp_file file, double speed, const char *only,
                          cp_routes *routes)
{
    cp_tiled_map map;
    if (!cp_tiled_read(ctx, file, &map)) return false;
    cp_table names = {0};
    size_t segments = 0;
    CP_EACH (object, map.objects) {
        if (!cp_tiled_is_path(object)) continue;
        const char *name = *object->name ? cp_identifier(ctx, object->name)
                                         : cp_format(ctx, "object%u", object->id);
        const size_t number = (size_t)(object - map.objects.at);
        if (cp_table_add(ctx, &names, cp_text_span(name), number) != number)
            name = cp_format(ctx, "%s_%u", name, object->id);
        if (only && !cp_equal(name, only)) continue;
        if (!cp_route_from_object(ctx, object, name, speed, routes)) return false;
        segments += routes->at[routes->count - 1].segments.count;
        if (segments > CP_MAX_SEGMENTS)
            return cp_error(ctx, object->place, "the paths need more than %d segments",
                            CP_MAX_SEGMENTS);
    }
    if (routes->count || only) return true;
    cp_error(ctx, cp_in(file.path), "the map has no polyline or polygon");
    return cp_help(ctx, "draw a path on an object layer with Tiled's polygon tool");
}

/* The two syntaxes differ only in their punctuation. Names are identifiers, so need no escapes. */
static void print_object(cp_ctx *ctx, cp_buf *out, const cp_route *route, size_t id, bool json)
{
    const char *name = *route->name ? route->name : "path";
    cp_print(
        ctx, out,
        json ? "  {\"id\": %zu, \"name\": \"%s\", \"x\": %d, \"y\": %d, \"visible\": true,\n"
               "   \"properties\": [{\"name\": \"durations\", \"type\": \"string\", \"value\": \""
             : "  <object id=\"%zu\" name=\"%s\" x=\"%d\" y=\"%d\">\n   <properties>\n"
               "    <property name=\"durations\" value=\"",
        id, name, route->start.x, route->start.y);
    CP_EACH (segment, route->segments)
        cp_print(ctx, out, "%s%u", segment > route->segments.at ? "," : "", segment->frames);
    cp_print(ctx, out, json ? "\"}" : "\"/>\n");
    for (const cp_route_option *option = cp_route_options; option->name; option++)
        if (route->options & option->bit)
            cp_print(ctx, out,
                     json ? ",\n    {\"name\": \"%s\", \"type\": \"bool\", \"value\": true}"
                          : "    <property name=\"%s\" type=\"bool\" value=\"true\"/>\n",
                     option->name);
    cp_print(ctx, out,
             json ? "],\n   \"polyline\": [{\"x\": 0, \"y\": 0}"
                  : "   </properties>\n   <polyline points=\"0,0");
    cp_pixel at = {0};
    CP_EACH (segment, route->segments) {
        at = (cp_pixel){at.x + segment->dx, at.y + segment->dy};
        cp_print(ctx, out, json ? ", {\"x\": %d, \"y\": %d}" : " %d,%d", at.x, at.y);
    }
    cp_print(ctx, out, json ? "]}" : "\"/>\n  </object>");
}

cp_span cp_routes_to_tiled(cp_ctx *ctx, const cp_routes *routes, bool as_json)
{
    cp_pixel size = {319, 199};
    CP_EACH (route, *routes)
        size = (cp_pixel){CP_MAX(size.x, cp_route_box(route).high.x),
                          CP_MAX(size.y, cp_route_box(route).high.y)};
    cp_buf out = {0};
    cp_print(ctx, &out,
             as_json
                 ? "{\"type\": \"map\", \"version\": \"1.8\", \"orientation\": \"orthogonal\", "
                   "\"width\": %d, \"height\": %d,\n \"tilewidth\": 8, \"tileheight\": 8, "
                   "\"nextlayerid\": 2, \"nextobjectid\": %zu, \"tilesets\": [], \"layers\": [\n"
                   " {\"type\": \"objectgroup\", \"id\": 1, \"name\": \"paths\", \"opacity\": 1, "
                   "\"visible\": true, \"objects\": [\n"
                 : "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" "
                   "orientation=\"orthogonal\" width=\"%d\" height=\"%d\" tilewidth=\"8\" "
                   "tileheight=\"8\" nextlayerid=\"2\" nextobjectid=\"%zu\">\n"
                   " <objectgroup id=\"1\" name=\"paths\">\n",
             size.x / TILE + 1, size.y / TILE + 1, routes->count + 1);
    for (size_t i = 0; i < routes->count; i++) {
        print_object(ctx, &out, &routes->at[i], i + 1, as_json);
        cp_print(ctx, &out, as_json && i + 1 < routes->count ? ",\n" : "\n");
    }
    cp_print(ctx, &out, as_json ? " ]}\n]}\n" : " </objectgroup>\n</map>\n");
    return cp_buf_span(out);
}
