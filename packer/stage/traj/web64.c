/* Web64's trajectories: bare segments, and the editor's JSON source. */
#include "formats/base/text.h"
#include "packer/stage/traj/route.h"

enum { SEGMENT_SIZE = 3 };

bool cp_routes_from_traj(cp_ctx *ctx, cp_file file, cp_routes *routes)
{
    const cp_place place = cp_in(file.path);
    const size_t size = file.content.size;
    if (!size || size % SEGMENT_SIZE || size / SEGMENT_SIZE > CP_MAX_SEGMENTS)
        return cp_error(ctx, place, "the file has %zu bytes, not 1 to %d segments of %d", size,
                        CP_MAX_SEGMENTS, SEGMENT_SIZE);
    cp_route route = cp_route_new("", (cp_point){0});
    for (const uint8_t *at = file.content.data; at < file.content.data + size; at += SEGMENT_SIZE) {
        if (!at[2]) return cp_error(ctx, place, "segment %zu lasts 0 frames", route.segments.count);
        cp_route_add(ctx, &route, (cp_segment){(int8_t)at[0], (int8_t)at[1], at[2]});
    }
    CP_PUSH(ctx, *routes, route);
    return true;
}

static bool add_coordinates(const cp_field *object, cp_point *point)
{
    cp_point offset = {0};
    if (!cp_member_real(object, "x", -CP_MAX_COORDINATE, CP_MAX_COORDINATE, &offset.x) ||
        !cp_member_real(object, "y", -CP_MAX_COORDINATE, CP_MAX_COORDINATE, &offset.y))
        return false;
    *point = (cp_point){point->x + offset.x, point->y + offset.y};
    return true;
}

static bool read_defaults(const cp_field *root, cp_route *route)
{
    static const cp_route_option options[] = {
        {"loop", CP_TRAJ_LOOP},        {"pingPong", CP_TRAJ_PING_PONG},
        {"reverse", CP_TRAJ_REVERSE},  {"negateX", CP_TRAJ_MIRROR_X},
        {"negateY", CP_TRAJ_MIRROR_Y},
    };
    const cp_field defaults = cp_member(root, "runtimeDefaults");
    for (size_t i = 0; i < CP_COUNT(options); i++) {
        bool set = false;
        if (!cp_member_flag(&defaults, options[i].name, &set)) return false;
        if (set) route->options |= options[i].bit;
    }
    return true;
}

bool cp_routes_from_w64traj(const cp_field *root, cp_routes *routes)
{
    const cp_field points = cp_member(root, "points"), authoring = cp_member(root, "authoring");
    const cp_field anchor = cp_member(&authoring, "anchor");
    const char *schema = "web64.ide.trajectoryAsset", *stated = schema;
    cp_point origin = {0};
    if (!cp_member_text(root, "schema", &stated)) return false;
    if (!cp_equal(stated, schema))
        return cp_field_error(root, "the schema is %s, not %s", stated, schema);
    if (!cp_member_int(root, "version", 1, 1, &(int32_t){1}) ||
        !cp_field_array(&points, 2, CP_MAX_SEGMENTS) || !add_coordinates(&anchor, &origin))
        return false;
    cp_route route = {0};
    for (size_t i = 0; i < json_array_size(points.value); i++) {
        const cp_field point = cp_item(&points, i);
        cp_point to = origin;
        int32_t frames = 1;
        if (!cp_field_required(&point, "x") || !cp_field_required(&point, "y") ||
            !add_coordinates(&point, &to))
            return false;
        if (!i)
            route = cp_route_new("", to);
        else if (!cp_field_required(&point, "duration") ||
                 !cp_member_int(&point, "duration", 1, CP_MAX_MOVE_FRAMES, &frames) ||
                 !cp_route_line(&point, &route, to, (uint32_t)frames))
            return false;
    }
    if (!read_defaults(root, &route)) return false;
    CP_PUSH(root->ctx, *routes, route);
    return true;
}
