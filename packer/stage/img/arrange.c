#include "packer/stage/img/arrange.h"

#include <string.h>

#include "packer/stage/img/estimate.h"
#include "packer/stage/img/fill.h"
#include "packer/stage/img/sweep.h"

int tune[64] = {0, 22, 16, 14, 22, 16, 8, 12, 8, 320,
   6, 64, 110, 170, 150, 12, 150, 45, 10, 1,
   4, 64, 130, 140, 150, 14, 150, 35, 10, 1,
   5, 100, 1, 150, 60, 1, 2, 20, 1};

/* The bits that a filter must save to be worth the loader's time. */
static const uint32_t filter_tolls[CP_FILTER_COUNT] = {0, 64, 192};

typedef struct {
    cp_ctx *ctx;
    const cp_shape *shapes;
    const cp_arrange_opts *opts;
    uint32_t filters;
} task;

typedef struct {
    cp_planes planes;
    cp_draft draft; /* its bytes are the planes' */
    uint32_t bits;
} candidate;

static cp_filter_id best_filter(const cp_planes *planes, uint32_t filters, uint32_t *bits)
{
    cp_ctx *scratch = cp_ctx_new();
    const cp_span bitmap = {planes->bitmap, cp_cell_count(planes) * CP_GLYPH_BYTES};
    cp_filter_id best = CP_FILTER_NONE;
    *bits = UINT32_MAX;
    for (cp_filter_id filter = 0; filter < CP_FILTER_COUNT; filter++) {
        if (!(filters >> filter & 1)) continue;
        const uint32_t cost =
            cp_estimate_bits(cp_filter_apply(scratch, filter, bitmap)) + filter_tolls[filter];
        if (cost < *bits) best = filter;
        *bits = CP_MIN(*bits, cost);
    }
    cp_ctx_free(scratch);
    return best;
}

cp_filter_id cp_choose_filter(const cp_planes *planes, uint32_t filters)
{
    uint32_t bits;
    return cp_is_full_screen(planes) ? best_filter(planes, filters, &bits) : CP_FILTER_NONE;
}

static void write_bitmap(candidate *c)
{
    for (size_t i = 0; i < cp_cell_count(&c->planes); i++)
        memcpy(c->planes.bitmap + i * CP_GLYPH_BYTES, c->draft.deals[i].at[c->draft.chosen[i]].bits,
               CP_GLYPH_BYTES);
}

static void fill_slots(const task *t, candidate *c)
{
    const size_t count = cp_cell_count(&c->planes);
    uint8_t *masks = CP_NEW(t->ctx, uint8_t, count);
    for (size_t plane = 0; plane < CP_SLOT_PLANES; plane++) {
        for (size_t i = 0; i < count; i++)
            masks[i] = c->draft.deals[i].at[c->draft.chosen[i]].mask[plane];
        cp_fill_free_bits(c->draft.bytes[plane], masks, count);
    }
}

static void judge(candidate *c, uint32_t filters)
{
    write_bitmap(c);
    c->planes.filter = best_filter(&c->planes, filters, &c->bits);
    for (size_t plane = 0; plane < CP_SLOT_PLANES; plane++)
        c->bits += cp_estimate_bits((cp_span){c->draft.bytes[plane], cp_cell_count(&c->planes)});
}

static candidate new_candidate(const task *t, const cp_planes *like, const cp_deals *deals)
{
    const cp_planes planes = cp_planes_new(t->ctx, like->scheme, like->columns, like->rows);
    candidate c = {planes,
                   {planes.columns, planes.rows, deals,
                    CP_NEW(t->ctx, uint8_t, cp_cell_count(like)), {planes.screen, planes.color}}};
    c.planes.filter = like->filter;
    return c;
}

static void copy_planes(cp_planes *to, const cp_planes *from)
{
    to->scheme = from->scheme;
    to->filter = from->filter;
    memcpy(to->bitmap, from->bitmap, cp_cell_count(from) * CP_GLYPH_BYTES);
    memcpy(to->screen, from->screen, cp_cell_count(from));
    memcpy(to->color, from->color, cp_cell_count(from));
}

static void homes(const task *t, const cp_planes *like, uint32_t seed, int turn, cp_draft *draft)
{
    int meet[16][16] = {0}, slots = like->scheme.mode == CP_MODE_KOALA ? 3 : 2;
    uint32_t last = 0;
    for (size_t i = 0; i < cp_cell_count(like); i++) {
        const uint32_t own = t->shapes[i].colors & ~cp_scheme_colors(&like->scheme);
        for (int a = 0; a < 16; a++) for (int b = 0; b < 16 && own >> a & 1; b++) if (a != b && own >> b & 1) meet[a][b] += own == last ? 1 : tune[36];
        last = own;
    }
    int least = INT32_MAX;
    for (int tries = 0; tries < tune[37]; tries++) {
        int home[16], total = 0;
        for (int c = 0; c < 16; c++) { seed = seed * 1664525 + 1013904223; home[c] = (int)(seed >> 16) % slots; }
        for (int round = 0; round < 4; round++) { total = 0;
            for (int c = 0; c < 16; c++) {
                int cost[3] = {0};
                for (int o = 0; o < 16; o++) cost[home[o]] += meet[c][o];
                for (int k = 0; k < slots; k++) if (cost[k] < cost[home[c]]) home[c] = k;
                total += cost[home[c]];
            } }
        if (total >= least) continue;
        least = total;
        for (int c = 0; c < 16; c++) for (int k = 0; k < 3; k++) draft->home[k][c] = (uint16_t)((home[c] + turn) % slots == k ? 0 : tune[33]);
    }
}

static candidate sketch(const task *t, const cp_planes *like, int n)
{
    const size_t count = cp_cell_count(like);
    cp_deals *deals = CP_NEW(t->ctx, cp_deals, count);
    for (size_t i = 0; i < count; i++) {
        deals[i] = cp_list_deals(&t->shapes[i], &like->scheme);
        if (t->opts->for_cells) deals[i].count = 1;
    }
    candidate c = new_candidate(t, like, deals);
    c.draft.grams = cp_grams_new(t->ctx, like->filter, count);
    homes(t, like, (uint32_t)(n / 3) * 7777, n % 3, &c.draft);
    for (int i = 0; i < tune[38]; i++) cp_sweep(&c.draft, 0);
    judge(&c, 1U << like->filter);
    return c;
}

static void refine(const task *t, candidate *c, int sweeps, uint32_t noise)
{
    const size_t count = cp_cell_count(&c->planes);
    c->draft.grams = cp_grams_new(t->ctx, c->planes.filter, count);
    for (size_t i = 0; i < count; i++)
        cp_grams_add(c->draft.grams, i, c->draft.deals[i].at[c->draft.chosen[i]].bits);
    for (int i = 0; i < sweeps; i++)
        cp_sweep(&c->draft, (uint32_t)(CP_MAX(sweeps - 2 - i, 0) * (int)noise / sweeps));
    fill_slots(t, c);
    judge(c, 1U << c->planes.filter);
}

static uint32_t legal_backgrounds(const task *t, const cp_planes *planes)
{
    uint32_t legal = (1U << CP_COLORS) - 1, used = 0;
    for (const cp_shape *shape = t->shapes; shape < t->shapes + cp_cell_count(planes); shape++) {
        if (shape->mask[CP_CLEAR]) return 0;
        if (cp_count_colors(shape->colors) == 4) legal &= shape->colors;
        used |= shape->colors;
    }
    return legal & used;
}

void cp_arrange(const cp_cell *cells, const cp_arrange_opts *opts, cp_planes *planes)
{
    const size_t count = cp_cell_count(planes);
    task t = {cp_ctx_new(), NULL, opts, cp_is_full_screen(planes) && !opts->for_cells ? opts->filters : 1};
    cp_shape *shapes = CP_NEW(t.ctx, cp_shape, count);
    for (size_t i = 0; i < count; i++) shapes[i] = cp_shape_of(&cells[i]);
    t.shapes = shapes;
    planes->filter = t.filters & 2 ? CP_FILTER_COLUMNS : cp_first_color(t.filters);
    candidate best = sketch(&t, planes, 0);
    if (planes->scheme.mode == CP_MODE_KOALA && !opts->keep_background) {
        cp_planes other = *planes;
        for (uint32_t rest = legal_backgrounds(&t, planes) & ~(1U << planes->scheme.color[0]); rest; rest &= rest - 1) {
            other.scheme.color[0] = cp_first_color(rest);
            const candidate c = sketch(&t, &other, 0);
            if (c.bits < best.bits) best = c;
        }
    }
    judge(&best, t.filters);
    for (int n = 1; n < tune[32]; n++) {
        const candidate c = sketch(&t, &best.planes, n);
        if (c.bits + 0 < best.bits) best = c;
    }
    refine(&t, &best, tune[30], (uint32_t)tune[31]);
    copy_planes(planes, &best.planes);
    cp_ctx_free(t.ctx);
}
