#include "packer/stage/traj/velocities.h"

#include <math.h>
#include <stdlib.h>

#include "formats/base/c64.h"

enum { ONE_PIXEL = 0x100, FORMAT = 1, MAX_RUN = 127, JUMP = 0x80, STOP = 0x80 };
enum { RECORD_SIZE = 5, JUMP_SIZE = 3, LINK_SIZE = 2, ENDINGS = 5 };
/* The hub is within one page: the header, and each direction's first and last record. */
enum {
    HEADER_SIZE = 1 + 2 * LINK_SIZE,
    FIRST_SIZE = RECORD_SIZE + JUMP_SIZE,
    ENDS_SIZE = FIRST_SIZE + RECORD_SIZE + ENDINGS * LINK_SIZE,
    HUB_SIZE = HEADER_SIZE + 2 * ENDS_SIZE,
};
typedef enum { FORWARD, BACKWARD, NOWHERE } direction;

/* Where each list leads, in the order of the runtime's table `endings`: once, loop, there and
 * back, the same in reverse, ping-pong for ever. */
static const direction endings[][ENDINGS] = {
    [FORWARD] = {NOWHERE, FORWARD, BACKWARD, NOWHERE, BACKWARD},
    [BACKWARD] = {NOWHERE, BACKWARD, NOWHERE, FORWARD, FORWARD},
};

typedef struct {
    int32_t vx, vy; /* in 1/256 pixel */
    uint32_t frames;
} run;

typedef CP_VEC(run) runs;

typedef struct {
    uint32_t first_record, first_frames, last_record;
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

/* Makes sure that `size` more bytes fit into the page, and returns where they would start. */
static uint32_t make_room(cp_ctx *ctx, cp_buf *out, size_t size)
{
    if (out->size % CP_PAGE + size > CP_PAGE) cp_fill(ctx, out, 0, CP_PAGE - out->size % CP_PAGE);
    return (uint32_t)out->size;
}

static void set_record(uint8_t *to, run now, direction way)
{
    const int32_t sign = way == FORWARD ? 1 : -1;
    *to++ = (uint8_t)((now.vx * sign < 0 ? CP_TRAJ_MIRROR_X : 0) |
                      (now.vy * sign < 0 ? CP_TRAJ_MIRROR_Y : 0));
    *to++ = (uint8_t)abs(now.vx);
    *to++ = (uint8_t)(abs(now.vx) >> 8);
    *to++ = (uint8_t)abs(now.vy);
    *to = (uint8_t)(abs(now.vy) >> 8);
}

/* Leads from the record at `from` to the one at `to`, which lasts that many frames. */
static void set_step(cp_buf *out, uint32_t from, uint32_t to, uint32_t frames)
{
    uint8_t *step = out->data + from + RECORD_SIZE;
    step[0] = (uint8_t)frames;
    if (to == from + RECORD_SIZE + 1) return;
    step[0] |= JUMP;
    step[1] = (uint8_t)to;
    step[2] = (uint8_t)(to / CP_PAGE - from / CP_PAGE);
}

/* The last record serves for one frame, and its count is 0. */
static list put_list(cp_ctx *ctx, cp_buf *out, const runs *all, direction way, uint32_t ends)
{
    list made = {.first_record = ends + FIRST_SIZE, .last_record = ends + FIRST_SIZE};
    uint32_t before = 0;
    for (size_t i = 0; i < all->count; i++) {
        const run now = all->at[way == FORWARD ? i : all->count - 1 - i];
        const uint32_t frames = now.frames - (i + 1 == all->count);
        set_record(out->data + made.last_record, now, way);
        if (!frames) break;
        uint32_t at = ends;
        if (i) {
            if (i > 1 && before % CP_PAGE + RECORD_SIZE + 1 + FIRST_SIZE <= CP_PAGE)
                out->size -= JUMP_SIZE - 1;
            at = make_room(ctx, out, FIRST_SIZE);
            cp_fill(ctx, out, 0, FIRST_SIZE);
            set_step(out, before, at, frames);
        } else {
            made.first_record = at;
            made.first_frames = frames;
        }
        set_record(out->data + at, now, way);
        before = at;
    }
    if (before) set_step(out, before, made.last_record, 0);
    return made;
}

static void set_link(cp_buf *out, uint32_t at, const list *to)
{
    out->data[at] = to ? (uint8_t)to->first_frames : STOP;
    out->data[at + 1] = to ? (uint8_t)to->first_record : 0;
}

uint32_t cp_put_velocities(cp_ctx *ctx, cp_buf *out, const cp_route *route)
{
    const runs all = make_runs(ctx, route);
    const uint32_t header = make_room(ctx, out, HUB_SIZE);
    *cp_fill(ctx, out, 0, HUB_SIZE) = FORMAT;
    list lists[NOWHERE];
    for (direction way = FORWARD; way < NOWHERE; way++)
        lists[way] = put_list(ctx, out, &all, way, header + HEADER_SIZE + way * ENDS_SIZE);
    for (direction way = FORWARD; way < NOWHERE; way++) {
        set_link(out, header + 1 + LINK_SIZE * way, &lists[way]);
        for (uint32_t i = 0; i < ENDINGS; i++)
            set_link(out, lists[way].last_record + RECORD_SIZE + LINK_SIZE * i,
                     endings[way][i] == NOWHERE ? NULL : &lists[endings[way][i]]);
    }
    return header;
}
