/* Sketches the bitmap with each legal background and each rotation of the colours' homes, and
 * refines the sketch that packs best. */
#include "packer/stage/img/arrange.h"

#include <string.h>

#include "packer/stage/img/estimate.h"
#include "packer/stage/img/fill.h"
#include "packer/stage/img/polish.h"
#include "packer/stage/img/sweep.h"

/* The least effort for each step. */
enum { FILLING_EFFORT = 1, BACKGROUND_EFFORT = 1, TURNING_EFFORT = 2, SWEEPING_EFFORT = 3 };
enum { POLISHING_EFFORT = 4, FIRST_POLISHING_WORK = 2000, SWEEPS = 3 };

/* The bits that a filter must save to be worth the loader's time. */
static const uint32_t filter_tolls[CP_FILTER_COUNT] = {0, 16 * 8, 36 * 8};

typedef struct {
    cp_ctx *ctx;
    const cp_shape *shapes;
    const cp_arrange_opts *opts;
} task;

typedef struct {
    cp_planes planes;
    cp_draft draft; /* its bytes are the planes' */
    uint32_t bits;
} sketch;

static uint32_t bitmap_bits(const cp_planes *planes, cp_filter_id filter)
{
    cp_ctx *scratch = cp_ctx_new();
    const cp_span bitmap = {planes->bitmap, cp_cell_count(planes) * CP_GLYPH_BYTES};
    const uint32_t bits = cp_estimate_bits(cp_filter_apply(scratch, filter, bitmap));
    cp_ctx_free(scratch);
    return bits;
}

cp_filter_id cp_choose_filter(const cp_planes *planes, uint32_t filters)
{
    cp_filter_id best = CP_FILTER_NONE;
    uint32_t least = UINT32_MAX;
    for (cp_filter_id filter = 0; filter < CP_FILTER_COUNT && cp_is_full_screen(planes); filter++) {
        if (!(filters >> filter & 1)) continue;
        const uint32_t bits = bitmap_bits(planes, filter) + filter_tolls[filter];
        if (bits < least) best = filter;
        least = CP_MIN(least, bits);
    }
    return best;
}

static void fill_slots(const task *t, sketch *s)
{
    const size_t count = cp_cell_count(&s->planes);
    uint8_t *masks = CP_NEW(t->ctx, uint8_t, count);
    for (size_t plane = 0; plane < CP_SLOT_PLANES; plane++) {
        for (size_t i = 0; i < count; i++)
            masks[i] = s->draft.deals[i].at[s->draft.chosen[i]].mask[plane];
        cp_fill_free_bits(s->draft.bytes[plane], masks, count);
    }
}

/* Makes the planes of a sketch's deals, and measures them. */
static void finish(const task *t, sketch *s, bool fills)
{
    const size_t count = cp_cell_count(&s->planes);
    for (size_t i = 0; i < count; i++)
        memcpy(s->planes.bitmap + i * CP_GLYPH_BYTES, s->draft.deals[i].at[s->draft.chosen[i]].bits,
               CP_GLYPH_BYTES);
    if (fills) fill_slots(t, s);
    s->bits = bitmap_bits(&s->planes, s->planes.filter);
    for (size_t plane = 0; plane < CP_SLOT_PLANES; plane++)
        s->bits += cp_estimate_bits((cp_span){s->draft.bytes[plane], count});
}

static const cp_deals *list_deals(const task *t, const cp_planes *like)
{
    cp_deals *deals = CP_NEW(t->ctx, cp_deals, cp_cell_count(like));
    for (size_t i = 0; i < cp_cell_count(like); i++) {
        deals[i] = cp_list_deals(&t->shapes[i], &like->scheme);
        if (t->opts->for_cells) deals[i].count = 1;
    }
    return deals;
}

static sketch make_sketch(const task *t, const cp_planes *like, const cp_deals *deals, size_t turn,
                          int sweeps)
{
    const size_t count = cp_cell_count(like);
    sketch s = {cp_planes_new(t->ctx, like->scheme, like->columns, like->rows)};
    s.planes.filter = like->filter;
    s.draft = (cp_draft){
        .columns = like->columns,
        .rows = like->rows,
        .deals = deals,
        .chosen = CP_NEW(t->ctx, uint8_t, count),
        .bytes = {s.planes.screen, s.planes.color},
        .grams = cp_grams_new(t->ctx, like->filter, count),
        .homes = cp_plan_homes(t->shapes, count, &like->scheme, turn),
        .is_blank = true,
    };
    while (sweeps--) cp_sweep(&s.draft);
    return s;
}

static sketch quick_sketch(const task *t, const cp_planes *like)
{
    sketch s = make_sketch(t, like, list_deals(t, like), 0, 1);
    finish(t, &s, false);
    return s;
}

static uint32_t other_backgrounds(const task *t, const cp_planes *planes)
{
    if (planes->scheme.mode != CP_MODE_KOALA || t->opts->keep_background || t->opts->for_cells ||
        t->opts->effort < BACKGROUND_EFFORT)
        return 0;
    uint32_t legal = ~(1U << planes->scheme.color[0]), used = 0;
    for (const cp_shape *shape = t->shapes; shape < t->shapes + cp_cell_count(planes); shape++) {
        if (shape->mask[CP_CLEAR]) return 0;
        if (cp_count_colors(shape->colors) > CP_MAX_SLOTS) legal &= shape->colors;
        used |= shape->colors;
    }
    return legal & used;
}

static sketch choose_background(const task *t, cp_planes like)
{
    sketch best = quick_sketch(t, &like);
    for (uint32_t rest = other_backgrounds(t, &like); rest; rest &= rest - 1) {
        like.scheme.color[0] = cp_first_color(rest);
        const sketch s = quick_sketch(t, &like);
        if (s.bits < best.bits) best = s;
    }
    return best;
}

static sketch choose_turn(const task *t, sketch first)
{
    const unsigned effort = t->opts->effort;
    if (effort >= FILLING_EFFORT) finish(t, &first, true);
    sketch best = first;
    for (size_t turn = 0;
         effort >= TURNING_EFFORT && turn < cp_slot_count(first.planes.scheme.mode); turn++) {
        const int sweeps = effort >= SWEEPING_EFFORT ? SWEEPS : 1;
        sketch s = make_sketch(t, &first.planes, first.draft.deals, turn, sweeps);
        finish(t, &s, true);
        if (s.bits < best.bits) best = s;
    }
    return best;
}

void cp_arrange(const cp_cell *cells, const cp_arrange_opts *opts, cp_planes *planes)
{
    const size_t count = cp_cell_count(planes);
    task t = {cp_ctx_new(), NULL, opts};
    cp_shape *shapes = CP_NEW(t.ctx, cp_shape, count);
    for (size_t i = 0; i < count; i++) shapes[i] = cp_shape_of(&cells[i]);
    t.shapes = shapes;

    const bool may_filter = cp_is_full_screen(planes) && !opts->for_cells;
    const uint32_t filters = may_filter ? opts->filters : 1U << CP_FILTER_NONE;
    planes->filter = filters & 1U << CP_FILTER_COLUMNS ? CP_FILTER_COLUMNS : CP_FILTER_NONE;
    sketch best = choose_background(&t, *planes);
    best.planes.filter = cp_choose_filter(&best.planes, filters);
    best = choose_turn(&t, best);
    /* Each try parses the whole bitmap, so a larger one would take time by the square. */
    if (opts->effort >= POLISHING_EFFORT && count <= CP_SCREEN_CELLS)
        cp_polish(&best.planes, best.draft.deals, best.draft.chosen,
                  (uint32_t)FIRST_POLISHING_WORK << (opts->effort - POLISHING_EFFORT));

    planes->scheme = best.planes.scheme;
    planes->filter = best.planes.filter;
    memcpy(planes->bitmap, best.planes.bitmap, count * CP_GLYPH_BYTES);
    memcpy(planes->screen, best.planes.screen, count);
    memcpy(planes->color, best.planes.color, count);
    cp_ctx_free(t.ctx);
}
