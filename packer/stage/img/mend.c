/* --fix: changes as few pixels as it can, and those to the nearest colour. */
#include <string.h>

#include "packer/stage/graphics/palette_fit.h"
#include "packer/stage/graphics/shape.h"
#include "packer/stage/graphics/spare.h"
#include "packer/stage/img/job.h"

enum { CHANGE_COST = 1 << 24 }; /* above the colour distance of a whole cell; 64 fit an int32_t */

/* For each pixel of a cell. A wide one has its cost in its left half. */
typedef struct {
    int32_t at[CP_CELL_PIXELS];
} pixel_costs;

/* The search for the legal cell that is nearest to `original`. */
typedef struct {
    const cp_scheme *scheme;
    uint32_t cost[CP_COLORS][CP_COLORS]; /* of painting the first colour over with the second */
    cp_cell original, best;
    uint32_t colors;                /* of the original */
    size_t width;                   /* of the pixels that are being tried */
    pixel_costs painted[CP_COLORS]; /* with each colour */
    uint64_t least;
} repair;

static void consider(repair *r, const cp_cell *cell)
{
    uint64_t cost = 0;
    for (size_t i = 0; i < CP_CELL_PIXELS; i++)
        cost += r->cost[r->original.pixel[i]][cell->pixel[i]];
    if (cost >= r->least) return;
    r->least = cost;
    r->best = *cell;
}

static void try_colors(repair *r, uint32_t colors)
{
    cp_cell cell;
    for (size_t i = 0; i < CP_CELL_PIXELS; i += r->width) {
        uint8_t best = cp_first_color(colors);
        for (uint32_t rest = colors; rest; rest &= rest - 1)
            if (r->painted[cp_first_color(rest)].at[i] < r->painted[best].at[i])
                best = cp_first_color(rest);
        cell.pixel[i] = cell.pixel[i + r->width - 1] = best;
    }
    consider(r, &cell);
}

/* The costs when `colors` may be used too. */
static pixel_costs with_colors(const repair *r, pixel_costs costs, uint32_t colors)
{
    for (; colors; colors &= colors - 1) {
        const pixel_costs *painted = &r->painted[cp_first_color(colors)];
        for (size_t i = 0; i < CP_CELL_PIXELS; i++)
            costs.at[i] = CP_MIN(costs.at[i], painted->at[i]);
    }
    return costs;
}

/* Tries `fixed`, which has these costs, with every choice of `free_count` colours from `pool`. */
// NOLINTNEXTLINE(misc-no-recursion): three deep at most
static void try_choices(repair *r, uint32_t fixed, const pixel_costs *costs, uint32_t pool,
                        unsigned free_count)
{
    if (!free_count) {
        int32_t sum = 0;
        for (size_t i = 0; i < CP_CELL_PIXELS; i++) sum += costs->at[i];
        if ((uint64_t)sum < r->least) try_colors(r, fixed);
        return;
    }
    while (pool) {
        const uint32_t color = 1U << cp_first_color(pool);
        const pixel_costs now = with_colors(r, *costs, color);
        pool &= ~color;
        try_choices(r, fixed | color, &now, pool, free_count - 1);
    }
}

static void try_subsets(repair *r, uint32_t fixed, uint32_t pool, unsigned free_count, size_t width)
{
    r->width = width;
    memset(r->painted, 0, sizeof r->painted);
    pixel_costs unpainted;
    for (size_t i = 0; i < CP_CELL_PIXELS; i++) {
        unpainted.at[i] = INT32_MAX;
        for (size_t color = 0; color < CP_COLORS; color++)
            r->painted[color].at[i & -width] += (int32_t)r->cost[r->original.pixel[i]][color];
    }
    const pixel_costs costs = with_colors(r, unpainted, fixed);
    pool &= ~fixed;
    try_choices(r, fixed, &costs, pool, CP_MIN(free_count, cp_count_colors(pool)));
}

static void try_recoloring(repair *r)
{
    const uint32_t background = 1U << r->scheme->color[0];
    switch (r->scheme->mode) {
    case CP_MODE_KOALA: try_subsets(r, background, r->colors, 3, 2); break;
    case CP_MODE_HIRES: try_subsets(r, 0, r->colors, 2, 1); break;
    case CP_MODE_CHARS_MC:
        try_subsets(r, cp_scheme_colors(r->scheme), CP_OWN_COLORS, 1, 2);
        try_subsets(r, background, CP_OWN_COLORS, 1, 1);
        break;
    default:
        for (size_t bank = 0; bank < cp_scheme_size(r->scheme->mode); bank++)
            try_subsets(r, 1U << r->scheme->color[bank], r->colors, 1, 1);
    }
}

static void try_glyphs(repair *r, cp_span charset)
{
    const cp_mode mode = r->scheme->mode;
    const uint32_t own = (r->colors & CP_OWN_COLORS) | 1;
    const uint32_t colors = mode == CP_MODE_CHARS_MC ? own | own << CP_MULTICOLOR_BIT : r->colors;
    for (size_t at = 0; at < charset.size; at += CP_GLYPH_BYTES)
        for (size_t screen = 0; screen < 256; screen += cp_code_count(mode))
            for (uint32_t rest = colors; rest; rest &= rest - 1) {
                const cp_cell cell = cp_cell_draw(r->scheme, charset.data + at, (uint8_t)screen,
                                                  cp_first_color(rest));
                consider(r, &cell);
            }
}

/* Repaints the marked cells, with glyphs of `charset` unless that is empty, and solves again. */
static void repaint(cp_ctx *ctx, cp_img_job *job, const bool *marked, cp_span charset)
{
    const cp_scheme scheme = job->solution.scheme;
    repair r = {.scheme = &scheme};
    for (size_t a = 0; a < CP_COLORS; a++)
        for (size_t b = 0; b < CP_COLORS; b++)
            if (a != b)
                r.cost[a][b] =
                    CHANGE_COST + cp_color_distance(job->palette.rgb[a], job->palette.rgb[b]);
    for (size_t i = 0; i < job->solution.cell_count; i++) {
        if (!marked[i]) continue;
        r.best = r.original = job->cells[i];
        for (uint8_t *pixel = r.original.pixel; pixel < r.original.pixel + CP_CELL_PIXELS; pixel++)
            if (*pixel == CP_CLEAR) *pixel = scheme.color[0];
        r.colors = cp_shape_of(&r.original).colors;
        r.least = UINT64_MAX;
        if (charset.size)
            try_glyphs(&r, charset);
        else
            try_recoloring(&r);
        job->cells[i] = r.best;
    }
    job->opts.modes = 1U << scheme.mode;
    job->opts.charset = charset;
    memset(job->opts.pins.pinned, true, sizeof job->opts.pins.pinned);
    memcpy(job->opts.pins.color, scheme.color, sizeof scheme.color);
    job->solution = cp_solve(ctx, job->cells, job->solution.cell_count, &job->opts);
}

static void drop_glyphs(cp_ctx *ctx, cp_img_job *job)
{
    const cp_solution *solution = &job->solution;
    const bool *spare = cp_find_spares(ctx, solution).cells;
    bool *seen = CP_NEW(ctx, bool, solution->glyph_count);
    cp_buf kept = {0};
    for (size_t i = 0; i < solution->cell_count; i++) {
        const size_t glyph = solution->chars[i].glyph;
        if (spare[i] || seen[glyph]) continue;
        seen[glyph] = true;
        cp_put(ctx, &kept, solution->glyphs + glyph * CP_GLYPH_BYTES, CP_GLYPH_BYTES);
    }
    if (kept.size <= solution->glyph_limit * CP_GLYPH_BYTES)
        repaint(ctx, job, spare, cp_buf_span(kept));
}

void cp_img_mend(cp_ctx *ctx, cp_img_job *job)
{
    const cp_solution *solution = &job->solution;
    const cp_span given = {solution->glyphs, solution->glyph_count * CP_GLYPH_BYTES};
    if (solution->bad_count)
        repaint(ctx, job, solution->bad, job->given_charsets.size ? given : (cp_span){0});
    if (!solution->bad_count && !cp_is_exact(solution)) drop_glyphs(ctx, job);
}
