#include "packer/stage/traj/plot.h"

#include <stdlib.h>
#include <string.h>

#include "packer/stage/graphics/palette.h"

enum { MARGIN = 8, MAX_SIDE = 4096, WHITE = 1, GREEN = 5, LIGHT_BLUE = 14 };
enum { WIDTH = 320, HEIGHT = 200, CELLS = 1000, SPRITES = 8, SPRITE_SIZE = 64 };
enum { DOT_X = 24 - 2, DOT_Y = 50 - 2 /* the sprite position that centres the dot on pixel 0,0 */ };

typedef struct {
    cp_picture picture;
    cp_pixel origin;
    double scale;
} canvas;

static void plot(canvas *on, cp_point point, uint8_t color)
{
    const cp_pixel at = cp_nearest_pixel(
        (cp_point){(point.x - on->origin.x) * on->scale, (point.y - on->origin.y) * on->scale});
    if ((uint32_t)at.x < on->picture.width && (uint32_t)at.y < on->picture.height)
        on->picture.pixels[(uint32_t)at.y * on->picture.width + (uint32_t)at.x] = color;
}

static void draw_route(canvas *on, const cp_route *route)
{
    cp_point at = {route->start.x, route->start.y};
    CP_EACH (segment, route->segments) {
        const int steps = CP_MAX(abs(segment->dx), abs(segment->dy));
        for (int i = 1; i < steps; i++)
            plot(on,
                 (cp_point){at.x + (double)segment->dx * i / steps,
                            at.y + (double)segment->dy * i / steps},
                 LIGHT_BLUE);
        at = (cp_point){at.x + segment->dx, at.y + segment->dy};
        plot(on, at, WHITE);
    }
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            plot(on, (cp_point){route->start.x + dx / on->scale, route->start.y + dy / on->scale},
                 GREEN);
}

static cp_box box_of(const cp_routes *routes)
{
    cp_box box = cp_route_box(&routes->at[0]);
    CP_EACH (route, *routes) box = cp_box_around(box, cp_route_box(route));
    return box;
}

bool cp_plot_preview(cp_ctx *ctx, const cp_request *request, const cp_routes *routes,
                     cp_asset *asset)
{
    cp_palette palette;
    if (!cp_palette_choose(ctx, &request->settings, request->place, &palette)) return false;
    const cp_box box = box_of(routes);
    const int32_t width = box.high.x - box.low.x, height = box.high.y - box.low.y;
    int32_t shrink = 1;
    while (CP_MAX(width, height) / shrink + 2 * MARGIN >= MAX_SIDE) shrink *= 2;
    canvas on = {cp_picture_new(ctx, &palette, (uint32_t)(width / shrink + 1 + 2 * MARGIN),
                                (uint32_t)(height / shrink + 1 + 2 * MARGIN)),
                 {box.low.x - MARGIN * shrink, box.low.y - MARGIN * shrink},
                 1.0 / shrink};
    CP_EACH (route, *routes) draw_route(&on, route);
    asset->preview = on.picture;
    return true;
}

static cp_span bitmap_of(cp_ctx *ctx, const cp_picture *picture)
{
    uint8_t *bitmap = CP_NEW(ctx, uint8_t, CELLS * 8);
    for (size_t y = 0; y < HEIGHT; y++)
        for (size_t x = 0; x < WIDTH; x++)
            if (picture->pixels[y * WIDTH + x])
                bitmap[y / 8 * WIDTH + x / 8 * 8 + y % 8] |= (uint8_t)(0x80 >> x % 8);
    return (cp_span){bitmap, CELLS * 8};
}

/* Followers go over the plot as drawn, so are not mirrored, and the viewer does the looping. */
static cp_span starts_of(cp_ctx *ctx, const cp_routes *routes, const uint32_t *offsets,
                         cp_pixel origin)
{
    enum { ROWS = 7 };
    uint8_t *table = CP_NEW(ctx, uint8_t, ROWS * SPRITES);
    for (size_t i = 0; i < CP_MIN(routes->count, SPRITES); i++) {
        const cp_route *route = &routes->at[i];
        const cp_pixel at = route->options & CP_TRAJ_REVERSE ? route->end : route->start;
        const uint32_t x = (uint32_t)(at.x - origin.x + DOT_X),
                       y = (uint32_t)(at.y - origin.y + DOT_Y);
        const uint32_t column[ROWS] = {offsets[i],
                                       offsets[i] >> 8,
                                       x,
                                       x >> 8,
                                       y,
                                       y >> 8,
                                       route->options & (CP_TRAJ_PING_PONG | CP_TRAJ_REVERSE)};
        for (size_t row = 0; row < ROWS; row++) table[row * SPRITES + i] = (uint8_t)column[row];
    }
    return (cp_span){table, ROWS * SPRITES};
}

/* Paths that fit the screen's own coordinates stay there. Otherwise the view is centred on them,
 * or if they are too large, on the first one's start. */
static int32_t view_origin(int32_t low, int32_t high, int32_t start, int32_t size)
{
    if (low >= 0 && high < size) return 0;
    return (high - low < size ? (low + high + 1) / 2 : start) - size / 2;
}

void cp_plot_add_viewer(cp_ctx *ctx, const cp_routes *routes, const uint32_t *offsets,
                        cp_asset *asset)
{
    static const uint8_t dot[SPRITE_SIZE] = {0x70, 0, 0, 0xf8, 0, 0, 0xf8, 0, 0, 0xf8, 0, 0, 0x70};
    const cp_box box = box_of(routes);
    canvas on = {{WIDTH, HEIGHT, CP_NEW(ctx, uint8_t, WIDTH * HEIGHT)},
                 {view_origin(box.low.x, box.high.x, routes->at[0].start.x, WIDTH),
                  view_origin(box.low.y, box.high.y, routes->at[0].start.y, HEIGHT)},
                 1};
    CP_EACH (route, *routes) draw_route(&on, route);
    const uint8_t *screen = memset(CP_NEW(ctx, uint8_t, CELLS), LIGHT_BLUE << 4, CELLS);
    CP_PUSH(ctx, asset->planes, (cp_plane){"bitmap", CP_PLANE_BITMAP, bitmap_of(ctx, &on.picture)});
    CP_PUSH(ctx, asset->planes, (cp_plane){"screen", CP_PLANE_SCREEN, {screen, CELLS}, .room = 24});
    CP_PUSH(ctx, asset->planes, (cp_plane){"dot", CP_PLANE_SPRITES, {dot, sizeof dot}});
    CP_PUSH(ctx, asset->planes,
            (cp_plane){"starts", CP_PLANE_CODE, starts_of(ctx, routes, offsets, on.origin)});
    cp_asset_constant(ctx, asset, "view_count", (int32_t)CP_MIN(routes->count, SPRITES));
    asset->viewer = "view-traj";
}
