/* Finds where a level's objects, as they are placed, need more sprites than one line can have. */
#include <math.h>
#include <stdlib.h>

#include "packer/stage/map/objects.h"

enum { SPRITES = 8, SPRITE_WIDTH = 24, SPRITE_HEIGHT = 21, SCREEN_WIDTH = 320 };

typedef struct {
    double x, y;
} spot;

typedef struct {
    size_t count;
    double line, left, right;
} crowd;

static int by_y(const void *a, const void *b)
{
    const spot *left = a, *right = b;
    return (left->y > right->y) - (left->y < right->y);
}

static int by_x(const void *a, const void *b)
{
    const spot *left = a, *right = b;
    return (left->x > right->x) - (left->x < right->x);
}

static void find_widest(spot *line, size_t count, double y, crowd *worst)
{
    qsort(line, count, sizeof *line, by_x);
    for (size_t first = 0, last = 0; last < count; last++) {
        while (line[last].x - line[first].x >= SCREEN_WIDTH + SPRITE_WIDTH - 1) first++;
        if (last - first + 1 > worst->count)
            *worst = (crowd){last - first + 1, y, line[first].x, line[last].x};
    }
}

void cp_remark_on_crowding(cp_ctx *ctx, const cp_level *level, cp_asset *asset)
{
    spot *spots = CP_NEW(ctx, spot, level->objects.count),
         *line = CP_NEW(ctx, spot, level->objects.count);
    size_t count = 0;
    CP_EACH (object, level->objects)
        if (cp_object_text(object, "sprite"))
            spots[count++] = (spot){floor(object->corner.x + 0.5), floor(object->corner.y + 0.5)};
    qsort(spots, count, sizeof *spots, by_y);
    crowd worst = {0};
    /* A line has the most sprites where one of them starts. */
    for (size_t first = 0, last = 0; last < count; last++) {
        if (last + 1 < count && spots[last + 1].y == spots[last].y) continue;
        while (spots[last].y - spots[first].y >= SPRITE_HEIGHT) first++;
        for (size_t i = first; i <= last; i++) line[i - first] = spots[i];
        find_widest(line, last - first + 1, spots[last].y, &worst);
    }
    if (worst.count > SPRITES)
        CP_PUSH(ctx, asset->remarks,
                cp_format(ctx,
                          "%zu objects with sprites are on pixel line %.0f, from x %.0f to %.0f; "
                          "a line of the screen shows eight.",
                          worst.count, worst.line, worst.left, worst.right));
}
