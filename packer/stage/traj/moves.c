/* Our own JSON paths: lines, arcs, Bezier curves and pauses. */
#include <math.h>

#include "formats/base/text.h"
#include "packer/stage/traj/route.h"

enum { CURVE_SAMPLES = 2048, MAX_CHORD_FRAMES = 127, MAX_CONTROL_POINTS = 4, MAX_PATHS = 1024 };

typedef struct {
    cp_route *route;
    cp_point at; /* before rounding */
    double speed, tolerance;
} pen;

/* A Bezier curve through `points`, or with none an arc. */
typedef struct {
    cp_point points[MAX_CONTROL_POINTS];
    size_t point_count;
    cp_point center;
    double radius, first_angle, turn;
} curve;

static bool read_point(const cp_field *field, cp_point *point)
{
    const cp_field x = cp_item(field, 0), y = cp_item(field, 1);
    if (json_array_size(field->value) != 2 || !x.value || !y.value)
        return cp_field_error(field, "must be a point, [x, y]");
    return cp_field_real(&x, -CP_MAX_COORDINATE, CP_MAX_COORDINATE, &point->x) &&
           cp_field_real(&y, -CP_MAX_COORDINATE, CP_MAX_COORDINATE, &point->y);
}

static cp_point between(cp_point a, cp_point b, double share)
{
    return (cp_point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static double distance(cp_point a, cp_point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static cp_point point_on(curve shape, double share)
{
    const double angle = shape.first_angle + shape.turn * share;
    if (!shape.point_count)
        return (cp_point){shape.center.x + shape.radius * cos(angle),
                          shape.center.y + shape.radius * sin(angle)};
    for (size_t count = shape.point_count; --count;)
        for (size_t i = 0; i < count; i++)
            shape.points[i] = between(shape.points[i], shape.points[i + 1], share);
    return shape.points[0];
}

static bool read_frames(const pen *p, const cp_field *move, double length, uint32_t *frames)
{
    double speed = p->speed;
    int32_t given = 0;
    if (!cp_member_real(move, "speed", CP_MIN_SPEED, CP_MAX_SPEED, &speed) ||
        !cp_member_int(move, "frames", 1, CP_MAX_MOVE_FRAMES, &given))
        return false;
    if (given && cp_member(move, "speed").value)
        return cp_field_error(move, "give 'frames' or 'speed', not both");
    *frames = given ? (uint32_t)given : cp_frames_at_speed(length, speed);
    return *frames <= CP_MAX_MOVE_FRAMES ||
           cp_field_error(move, "the move takes more than %d frames", CP_MAX_MOVE_FRAMES);
}

static cp_point rounded(cp_point point)
{
    const cp_pixel pixel = cp_nearest_pixel(point);
    return (cp_point){pixel.x, pixel.y};
}

static bool chord_fits(const cp_point *places, uint32_t frames, double tolerance)
{
    const cp_point from = rounded(places[0]), to = rounded(places[frames]);
    for (uint32_t i = 1; i < frames; i++)
        if (distance(between(from, to, (double)i / frames), places[i]) > tolerance) return false;
    return true;
}

/* Follows the curve at a steady speed, in the longest chords that stay near it in every frame. */
static bool add_curve(pen *p, const cp_field *move, const curve *shape)
{
    double lengths[CURVE_SAMPLES + 1] = {0};
    cp_point last = p->at;
    for (size_t i = 1; i <= CURVE_SAMPLES; i++) {
        const cp_point next = point_on(*shape, (double)i / CURVE_SAMPLES);
        lengths[i] = lengths[i - 1] + distance(last, next);
        last = next;
    }
    uint32_t frames;
    if (!read_frames(p, move, lengths[CURVE_SAMPLES], &frames)) return false;
    cp_point *places = CP_NEW(move->ctx, cp_point, frames + 1);
    for (size_t frame = 1, i = 0; frame < frames; frame++) {
        const double length = lengths[CURVE_SAMPLES] * (double)frame / frames;
        while (i + 1 < CURVE_SAMPLES && lengths[i + 1] < length) i++;
        const double part = (length - lengths[i]) / fmax(lengths[i + 1] - lengths[i], 1e-12);
        places[frame] = point_on(*shape, ((double)i + part) / CURVE_SAMPLES);
    }
    places[0] = p->at;
    /* Snapping drops the noise of sin and cos, which could tip a half pixel either way. */
    p->at = places[frames] = (cp_point){round(last.x * 1e6) / 1e6, round(last.y * 1e6) / 1e6};
    bool added = true;
    for (uint32_t frame = 0, chord; added && frame < frames; frame += chord) {
        chord = CP_MIN(frames - frame, MAX_CHORD_FRAMES);
        while (!chord_fits(places + frame, chord, p->tolerance)) chord--;
        added = cp_route_line(move, p->route, places[frame + chord], chord);
    }
    cp_free(places);
    return added;
}

static bool add_line(pen *p, const cp_field *move, cp_point to)
{
    uint32_t frames;
    if (!read_frames(p, move, distance(p->at, to), &frames)) return false;
    p->at = to;
    return cp_route_line(move, p->route, to, frames);
}

static bool read_arc(pen *p, const cp_field *move, const cp_field *arc)
{
    const cp_field center = cp_member(arc, "center");
    curve shape = {0};
    if (!cp_field_keys(arc, (const char *const[]){"center", "degrees", NULL}) ||
        !read_point(&center, &shape.center) || !cp_field_required(arc, "degrees") ||
        !cp_member_real(arc, "degrees", -3600, 3600, &shape.turn))
        return false;
    shape.turn *= M_PI / 180;
    shape.radius = distance(p->at, shape.center);
    shape.first_angle = atan2(p->at.y - shape.center.y, p->at.x - shape.center.x);
    return add_curve(p, move, &shape);
}

static bool read_bezier(pen *p, const cp_field *move, const cp_field *points)
{
    if (!cp_field_array(points, 2, MAX_CONTROL_POINTS - 1)) return false;
    curve shape = {.points = {p->at}, .point_count = 1 + json_array_size(points->value)};
    for (size_t i = 1; i < shape.point_count; i++) {
        const cp_field point = cp_item(points, i - 1);
        if (!read_point(&point, &shape.points[i])) return false;
    }
    return add_curve(p, move, &shape);
}

static bool read_move(pen *p, const cp_field *move)
{
    const cp_field line = cp_member(move, "line"), arc = cp_member(move, "arc"),
                   bezier = cp_member(move, "bezier"), pause = cp_member(move, "pause");
    if (!cp_field_keys(
            move, (const char *const[]){"line", "arc", "bezier", "pause", "frames", "speed", NULL}))
        return false;
    if (!!line.value + !!arc.value + !!bezier.value + !!pause.value != 1)
        return cp_field_error(move, "needs exactly one of 'line', 'arc', 'bezier' and 'pause'");
    if (arc.value) return read_arc(p, move, &arc);
    if (bezier.value) return read_bezier(p, move, &bezier);
    cp_point to;
    if (line.value) return read_point(&line, &to) && add_line(p, move, to);
    int32_t frames = 1;
    return cp_field_keys(move, (const char *const[]){"pause", NULL}) &&
           cp_field_int(&pause, 1, CP_MAX_MOVE_FRAMES, &frames) &&
           cp_route_line(move, p->route, p->at, (uint32_t)frames);
}

static bool read_path(const cp_field *path, const char *name, double speed, cp_routes *routes)
{
    static const char *const keys[] = {"version",   "start",   "moves",   "closed",
                                       "speed",     "loop",    "reverse", "pingPong",
                                       "tolerance", "mirrorX", "mirrorY", NULL};
    const cp_field start = cp_member(path, "start"), moves = cp_member(path, "moves");
    cp_point first = {0};
    bool closed = false;
    if (!cp_field_keys(path, keys) || (start.value && !read_point(&start, &first))) return false;
    cp_route route = cp_route_new(name, first);
    pen p = {&route, first, speed, .tolerance = 1};
    if (!cp_member_real(path, "speed", CP_MIN_SPEED, CP_MAX_SPEED, &p.speed) ||
        !cp_member_real(path, "tolerance", 0, 100, &p.tolerance) ||
        !cp_member_flag(path, "closed", &closed) || !cp_field_array(&moves, 1, CP_MAX_SEGMENTS))
        return false;
    for (const cp_route_option *option = cp_route_options; option->name; option++) {
        bool set = false;
        if (!cp_member_flag(path, option->name, &set)) return false;
        if (set) route.options |= option->bit;
    }
    for (size_t i = 0; i < json_array_size(moves.value); i++) {
        const cp_field move = cp_item(&moves, i);
        if (!read_move(&p, &move)) return false;
    }
    const bool is_open = route.end.x != route.start.x || route.end.y != route.start.y;
    if (closed && is_open &&
        !cp_route_line(path, &route, first, cp_frames_at_speed(distance(p.at, first), p.speed)))
        return false;
    CP_PUSH(path->ctx, *routes, route);
    return true;
}

bool cp_routes_from_json(const cp_field *root, double speed, cp_routes *routes)
{
    const cp_field paths = cp_member(root, "paths");
    if (!cp_member_int(root, "version", 1, 1, &(int32_t){1})) return false;
    if (!paths.value) return read_path(root, "", speed, routes);
    if (!cp_field_keys(root, (const char *const[]){"version", "paths", NULL})) return false;
    if (!json_object_size(paths.value) || json_object_size(paths.value) > MAX_PATHS)
        return cp_field_error(&paths, "must be an object with 1 to %d named paths", MAX_PATHS);
    size_t segments = 0;
    const char *name;
    json_t *value;
    json_object_foreach (paths.value, name, value) {
        const cp_field path = cp_member(&paths, name);
        if (!read_path(&path, cp_identifier(root->ctx, name), speed, routes)) return false;
        segments += routes->at[routes->count - 1].segments.count;
        if (segments > CP_MAX_SEGMENTS)
            return cp_field_error(&paths, "they need more than %d segments", CP_MAX_SEGMENTS);
    }
    return true;
}
