#include "packer/stage/traj/velocities.h"

#include <math.h>
#include <stdlib.h>

enum { PAGE = 0x100, ONE_PIXEL = 0x100, FORMAT = 1, MAX_RUN = 127, NEW_PAGE = 0x80, STOP = 0x80 };
enum { RECORD_SIZE = 6, LINK_SIZE = 3, HEADER_SIZE = 1 + 2 * LINK_SIZE };
typedef enum { FORWARD, BACKWARD, NOWHERE } direction;

/* Where each list leads, in the order of the runtime's table `endings`: once, loop, there and
 * back, the same in reverse, ping-pong for ever. */
static const direction endings[][5] = {
    [FORWARD] = {NOWHERE, FORWARD, BACKWARD, NOWHERE, BACKWARD},
    [BACKWARD] = {NOWHERE, BACKWARD, NOWHERE, FORWARD, FORWARD},
};

typedef struct {
    int32_t vx, vy; /* in 1/256 pixel */
    uint32_t frames;
} run;

typedef CP_VEC(run) runs;

typedef struct {
    uint32_t first_record, first_frames, links;
} list;

static void add_run(cp_ctx *ctx, runs *all, run next)
{
    run *last = all->count ? &all->at[all->count - 1] : NULL;
    if (last && last->vx == next.vx && last->vy == next.vy && last->frames + next.frames <= MAX_RUN)
        last->frames += next.frames;
    else if (next.frames)
        CP_PUSH(ctx, *all, next);
}

/* Each run aims at the exact place from where the one before really ended, so the error stays
 * below a quarter of a pixel. The last frame takes up what is left of it: then a follower ends
 * with the fraction that it began with, and can repeat the path for ever. */
static runs make_runs(cp_ctx *ctx, const cp_route *route)
{
    runs all = {0};
    cp_point error = {0};
    CP_EACH (segment, route->segments) {
        const bool is_last = segment == &route->segments.at[route->segments.count - 1];
        for (uint32_t left = segment->frames, frames; left; left -= frames) {
            frames = CP_MIN(is_last && left > 1 ? left - 1 : left, MAX_RUN);
            error.x += (double)segment->dx * ONE_PIXEL * frames / segment->frames;
            error.y += (double)segment->dy * ONE_PIXEL * frames / segment->frames;
            const run next = {(int32_t)lround(error.x / frames), (int32_t)lround(error.y / frames),
                              frames};
            error.x -= (double)next.vx * frames;
            error.y -= (double)next.vy * frames;
            add_run(ctx, &all, next);
        }
    }
    return all;
}

static uint32_t make_room(cp_ctx *ctx, cp_buf *out, size_t size)
{
    if (out->size % PAGE + size > PAGE) cp_fill(ctx, out, 0, PAGE - out->size % PAGE);
    return (uint32_t)out->size;
}

/* The last record serves for one frame, and its count is 0. */
static list put_list(cp_ctx *ctx, cp_buf *out, const runs *all, direction way)
{
    const size_t last_size = RECORD_SIZE - 1 + LINK_SIZE * CP_COUNT(endings[way]);
    list made = {0};
    for (size_t i = 0; i <= all->count; i++) {
        const bool is_last = i == all->count;
        const size_t index = i - is_last;
        const run now = all->at[way == FORWARD ? index : all->count - 1 - index];
        const uint32_t frames = is_last ? 0 : now.frames - (i + 1 == all->count);
        if (!frames && !is_last) continue;
        /* A record that would end a page starts the next, so that the step to it is marked. */
        const size_t before = out->size;
        const uint32_t at = make_room(ctx, out, is_last ? last_size : RECORD_SIZE + 1);
        if (made.first_record)
            out->data[before - 1] = (uint8_t)(frames | (at != before ? NEW_PAGE : 0));
        else
            made = (list){at, frames};
        const int32_t sign = way == FORWARD ? 1 : -1;
        cp_put_byte(ctx, out,
                    (now.vx * sign < 0 ? CP_TRAJ_MIRROR_X : 0) |
                        (now.vy * sign < 0 ? CP_TRAJ_MIRROR_Y : 0));
        cp_put_le(ctx, out, (uint32_t)abs(now.vx), 2);
        cp_put_le(ctx, out, (uint32_t)abs(now.vy), 2);
        made.links = (uint32_t)out->size;
        cp_fill(ctx, out, 0, at + (is_last ? last_size : RECORD_SIZE) - out->size);
    }
    return made;
}

static void set_link(cp_buf *out, uint32_t at, const list *to)
{
    out->data[at] = to ? (uint8_t)to->first_frames : STOP;
    if (!to) return;
    out->data[at + 1] = (uint8_t)to->first_record;
    out->data[at + 2] = (uint8_t)(to->first_record / PAGE - at / PAGE);
}

uint32_t cp_put_velocities(cp_ctx *ctx, cp_buf *out, const cp_route *route)
{
    const runs all = make_runs(ctx, route);
    const uint32_t header = make_room(ctx, out, HEADER_SIZE);
    *cp_fill(ctx, out, 0, HEADER_SIZE) = FORMAT;
    list lists[NOWHERE];
    for (direction way = FORWARD; way < NOWHERE; way++) lists[way] = put_list(ctx, out, &all, way);
    for (direction way = FORWARD; way < NOWHERE; way++) {
        set_link(out, header + 1 + LINK_SIZE * way, &lists[way]);
        for (uint32_t i = 0; i < CP_COUNT(endings[way]); i++)
            set_link(out, lists[way].links + LINK_SIZE * i,
                     endings[way][i] == NOWHERE ? NULL : &lists[endings[way][i]]);
    }
    return header;
}
