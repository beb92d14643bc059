/* route.h: a path as 3-byte segments, and the readers that make them. */
#ifndef CP_ROUTE_H
#define CP_ROUTE_H

#include "formats/fields.h"
#include "formats/tiled/tiled.h"

/* The runtime's options. */
enum {
    CP_TRAJ_LOOP = 0x01,
    CP_TRAJ_PING_PONG = 0x02,
    CP_TRAJ_REVERSE = 0x04,
    CP_TRAJ_MIRROR_Y = 0x40,
    CP_TRAJ_MIRROR_X = 0x80,
};

enum { CP_MAX_COORDINATE = 65535, CP_MAX_MOVE_FRAMES = 65535, CP_MAX_SEGMENTS = 4096 };
#define CP_MIN_SPEED 0.01
#define CP_MAX_SPEED 127.0

typedef struct {
    const char *name;
    uint8_t bit;
} cp_route_option;

/* As JSON and Tiled name them; ended by {0}. */
extern const cp_route_option cp_route_options[];

typedef struct {
    double x, y;
} cp_point;

typedef struct {
    int32_t x, y;
} cp_pixel;

typedef struct {
    cp_pixel low, high; /* both included */
} cp_box;

typedef struct {
    int8_t dx, dy;
    uint8_t frames; /* from 1 */
} cp_segment;
_Static_assert(sizeof(cp_segment) == 3, "segments are written as they are");

typedef struct {
    const char *name; /* an identifier, or "" for a file's only path */
    cp_pixel start, end;
    uint32_t frames;
    uint8_t options;
    CP_VEC(cp_segment) segments;
} cp_route;

typedef CP_VEC(cp_route) cp_routes;

cp_pixel cp_nearest_pixel(cp_point point);
cp_route cp_route_new(const char *name, cp_point start);
void cp_route_add(cp_ctx *ctx, cp_route *route, cp_segment segment);
/* Goes straight to the nearest pixel in that many frames, at least 1, with as many segments as it
 * takes. An error names `where`. */
bool cp_route_line(const cp_field *where, cp_route *route, cp_point to, uint32_t frames);
cp_box cp_route_box(const cp_route *route);
cp_box cp_box_around(cp_box a, cp_box b);
/* At least 1. */
uint32_t cp_frames_at_speed(double length, double speed);

/* Our own JSON. `speed` is for moves that say nothing of their time. */
bool cp_routes_from_json(const cp_field *root, double speed, cp_routes *routes);
bool cp_routes_from_w64traj(const cp_field *root, cp_routes *routes);
bool cp_routes_from_traj(cp_ctx *ctx, cp_file file, cp_routes *routes);
/* Appends a polyline or polygon, timed by its properties or else by `speed`. */
bool cp_route_from_object(cp_ctx *ctx, const cp_tiled_object *object, const char *name,
                          double speed, cp_routes *routes);
/* Every polyline and polygon, or if `only` is not NULL those of that name. */
bool cp_routes_from_tiled(cp_ctx *ctx, cp_file file, double speed, const char *only,
                          cp_routes *routes);
/* A map with a polyline for each, which reads back as the same segments. */
cp_span cp_routes_to_tiled(cp_ctx *ctx, const cp_routes *routes, bool as_json);

#endif
