#include "packer/stage/traj/traj.h"

#include "formats/base/path.h"
#include "formats/base/table.h"
#include "formats/tiled/tiled.h"
#include "packer/stage/traj/plot.h"
#include "packer/stage/traj/velocities.h"

enum { SEGMENT_SIZE = 3 };

static const cp_option options[] = {
    {"path", CP_TEXT, "take only the path of this name", .value_name = "NAME"},
    {"speed", CP_TEXT, "pixels a frame, where the source gives no timing; 1 by default",
     .value_name = "NUMBER"},
    {0},
};

static bool read_speed(cp_ctx *ctx, const cp_request *request, double *speed)
{
    const char *text = cp_get_text(&request->settings, "speed", "1");
    json_t *number = json_loads(text, JSON_DECODE_ANY, NULL);
    *speed = json_number_value(number);
    json_decref(number);
    return (*speed >= CP_MIN_SPEED && *speed <= CP_MAX_SPEED) ||
           cp_error(ctx, request->place, "the speed must be a number from %g to %g, not '%s'",
                    CP_MIN_SPEED, CP_MAX_SPEED, text);
}

static bool read_routes(cp_ctx *ctx, const cp_request *request, const char *only, cp_routes *routes)
{
    const cp_file file = request->source;
    double speed;
    cp_field root;
    if (!read_speed(ctx, request, &speed)) return false;
    if (cp_path_is(file.path, ".traj")) return cp_routes_from_traj(ctx, file, routes);
    if (cp_is_tiled(file.content)) return cp_routes_from_tiled(ctx, file, speed, only, routes);
    if (!cp_field_root(ctx, file, &root))
        return cp_help(ctx, "traj reads its own JSON, Tiled maps, and Web64's .traj and .w64traj");
    const bool is_web64 = cp_member(&root, "schema").value || cp_path_is(file.path, ".w64traj");
    return is_web64 ? cp_routes_from_w64traj(&root, routes)
                    : cp_routes_from_json(&root, speed, routes);
}

/* A path that is picked out loses its name, as if it were the file's only one. */
static bool choose_routes(cp_ctx *ctx, const cp_request *request, cp_routes *routes)
{
    const char *only = cp_get_text(&request->settings, "path", NULL);
    if (only) only = cp_identifier(ctx, only);
    if (!read_routes(ctx, request, only, routes)) return false;
    cp_table names = {0};
    for (size_t i = 0; i < routes->count; i++) {
        cp_route *route = &routes->at[i];
        if (cp_table_add(ctx, &names, cp_text_span(route->name), i) != i)
            return cp_error(ctx, cp_in(request->source.path), "two paths would have the name %s",
                            route->name);
        if (!only || !cp_equal(route->name, only)) continue;
        route->name = "";
        *routes = (cp_routes){route, 1, 1};
        return true;
    }
    return !only ||
           cp_error(ctx, request->place, "%s has no path '%s'", request->source.path, only);
}

static json_t *describe(cp_ctx *ctx, const cp_route *route, uint32_t offset, size_t first_segment,
                        cp_asset *asset)
{
    const cp_symbol figures[] = {
        {"path", (int32_t)offset},
        {"x", route->start.x},
        {"y", route->start.y},
        {"end_x", route->end.x},
        {"end_y", route->end.y},
        {"frames", (int32_t)route->frames},
        {"options", route->options},
        {"first_segment", (int32_t)first_segment},
        {"segment_count", (int32_t)route->segments.count},
    };
    json_t *meta = json_pack("{ss}", "name", route->name);
    for (const cp_symbol *figure = figures; figure < figures + CP_COUNT(figures); figure++) {
        json_object_set_new(meta, figure->name, json_integer(figure->value));
        cp_asset_constant(
            ctx, asset,
            cp_format(ctx, "%s%s%s", route->name, *route->name ? "_" : "", figure->name),
            figure->value < 0 ? figure->value & 0xffff : figure->value);
    }
    return meta;
}

static bool convert(cp_ctx *ctx, cp_batch *batch)
{
    cp_request *request = batch->requests.at[0];
    cp_routes routes = {0};
    if (!choose_routes(ctx, request, &routes)) return false;
    cp_asset *asset = cp_asset_add(ctx, request);
    cp_buf segments = {0}, velocities = {0};
    uint32_t *offsets = CP_NEW(ctx, uint32_t, routes.count);
    json_t *paths = json_array();
    json_object_set_new(asset->meta, "paths", paths);
    for (size_t i = 0; i < routes.count; i++) {
        const cp_route *route = &routes.at[i];
        offsets[i] = cp_put_velocities(ctx, &velocities, route);
        json_array_append_new(
            paths, describe(ctx, route, offsets[i], segments.size / SEGMENT_SIZE, asset));
        cp_put(ctx, &segments, route->segments.at, SEGMENT_SIZE * route->segments.count);
    }
    if (velocities.size > CP_MAX_VELOCITIES_SIZE) {
        cp_error(ctx, cp_in(request->source.path), "the paths take %zu bytes, which is too much",
                 velocities.size);
        return cp_help(ctx, "pick one with the option 'path', or give curves a higher tolerance");
    }
    json_object_set_new(asset->meta, "segment_count",
                        json_integer((json_int_t)segments.size / SEGMENT_SIZE));
    CP_PUSH(ctx, asset->planes, (cp_plane){"segments", CP_PLANE_DATA, cp_buf_span(segments)});
    /* Like code, they are read while I/O is switched in. */
    CP_PUSH(ctx, asset->planes,
            (cp_plane){"velocities", CP_PLANE_CODE, cp_buf_span(velocities),
                       .alignment = CP_VELOCITIES_ALIGNMENT});
    if (request->purpose == CP_FOR_VIEWER) cp_plot_add_viewer(ctx, &routes, offsets, asset);
    if (request->export_as)
        request->exported = cp_routes_to_tiled(ctx, &routes, cp_equal(request->export_as, ".tmj"));
    return !request->wants_preview || cp_plot_preview(ctx, request, &routes, asset);
}

const cp_stage cp_traj_stage = {
    .name = "traj",
    .summary = "turn drawn or described paths into segments and velocities",
    .examples = (const char *const[]){"c64pack traj level.tmx --path patrol -o patrol",
                                      "c64pack traj swoop.json -o swoop.png", NULL},
    .options = options,
    .planes = (const char *const[]){"segments", "velocities", NULL},
    .exports = (const char *const[]){".tmx", ".tmj", NULL},
    .convert = convert,
};
