#include "packer/stage/traj/route.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_STEP = 127 /* -128 has no mirror image */, MAX_FRAMES = 255 };

const cp_route_option cp_route_options[] = {
    {"loop", CP_TRAJ_LOOP},        {"pingPong", CP_TRAJ_PING_PONG}, {"reverse", CP_TRAJ_REVERSE},
    {"mirrorX", CP_TRAJ_MIRROR_X}, {"mirrorY", CP_TRAJ_MIRROR_Y},   {0},
};

/* Halves go up on both sides of 0, so a shape does not depend on where it lies. */
static int32_t nearest(double value)
{
    return (int32_t)floor(fmin(fmax(value, -1e8), 1e8) + 0.5);
}

cp_pixel cp_nearest_pixel(cp_point point)
{
    return (cp_pixel){nearest(point.x), nearest(point.y)};
}

cp_route cp_route_new(const char *name, cp_point start)
{
    return (cp_route){name, cp_nearest_pixel(start), cp_nearest_pixel(start)};
}

uint32_t cp_frames_at_speed(double length, double speed)
{
    return (uint32_t)CP_MAX(nearest(length / speed), 1);
}

void cp_route_add(cp_ctx *ctx, cp_route *route, cp_segment segment)
{
    CP_PUSH(ctx, route->segments, segment);
    route->end.x += segment.dx;
    route->end.y += segment.dy;
    route->frames += segment.frames;
}

bool cp_route_line(const cp_field *where, cp_route *route, cp_point to, uint32_t frames)
{
    const cp_pixel from = route->end, end = cp_nearest_pixel(to);
    if (abs(end.x) > CP_MAX_COORDINATE || abs(end.y) > CP_MAX_COORDINATE)
        return cp_field_error(where, "the point %d,%d is more than %d pixels out", end.x, end.y,
                              CP_MAX_COORDINATE);
    const int32_t dx = end.x - from.x, dy = end.y - from.y;
    const uint32_t distance = (uint32_t)CP_MAX(abs(dx), abs(dy));
    if (distance > (uint64_t)MAX_STEP * frames)
        return cp_field_error(where, "the way to %d,%d is faster than %d pixels a frame", end.x,
                              end.y, MAX_STEP);
    const uint32_t longest =
        distance > MAX_STEP ? (uint32_t)CP_MIN((uint64_t)MAX_STEP * frames / distance, MAX_FRAMES)
                            : MAX_FRAMES;
    const uint32_t pieces = (frames + longest - 1) / longest;
    if (route->segments.count + pieces > CP_MAX_SEGMENTS)
        return cp_field_error(where, "the path needs more than %d segments", CP_MAX_SEGMENTS);
    for (uint32_t piece = 1, before = 0; piece <= pieces; piece++) {
        const uint32_t now = (uint32_t)((uint64_t)frames * piece / pieces);
        const cp_pixel at = cp_nearest_pixel(
            (cp_point){from.x + (double)dx * now / frames, from.y + (double)dy * now / frames});
        cp_route_add(where->ctx, route,
                     (cp_segment){(int8_t)(at.x - route->end.x), (int8_t)(at.y - route->end.y),
                                  (uint8_t)(now - before)});
        before = now;
    }
    return true;
}

cp_box cp_route_box(const cp_route *route)
{
    cp_box box = {route->start, route->start};
    cp_pixel at = route->start;
    CP_EACH (segment, route->segments) {
        at = (cp_pixel){at.x + segment->dx, at.y + segment->dy};
        box = cp_box_around(box, (cp_box){at, at});
    }
    return box;
}

cp_box cp_box_around(cp_box a, cp_box b)
{
    return (cp_box){{CP_MIN(a.low.x, b.low.x), CP_MIN(a.low.y, b.low.y)},
                    {CP_MAX(a.high.x, b.high.x), CP_MAX(a.high.y, b.high.y)}};
}
