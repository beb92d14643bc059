/* --fix: changes as few pixels as it can, and those to the nearest colour. */
#include <string.h>

#include "packer/stage/graphics/faults.h"
#include "packer/stage/graphics/palette_fit.h"
#include "packer/stage/graphics/shape.h"
#include "packer/stage/img/job.h"

enum { CHANGE_COST = 1 << 24 }; /* above the colour distance of a whole cell */

/* The search for the legal cell that is nearest to `original`. */
typedef struct {
    const cp_scheme *scheme;
    uint32_t cost[CP_COLORS][CP_COLORS]; /* of painting the first colour over with the second */
    cp_cell original, best;
    uint32_t colors; /* of the original */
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

static void try_colors(repair *r, uint32_t colors, size_t pixel_width)
{
    cp_cell cell;
    for (size_t i = 0; i < CP_CELL_PIXELS; i += pixel_width) {
        const uint8_t left = r->original.pixel[i], right = r->original.pixel[i + pixel_width - 1];
        uint32_t least = UINT32_MAX;
        for (uint32_t rest = colors; rest; rest &= rest - 1) {
            const uint8_t color = cp_first_color(rest);
            const uint32_t cost = r->cost[left][color] + r->cost[right][color];
            if (cost < least) cell.pixel[i] = cell.pixel[i + pixel_width - 1] = color;
            least = CP_MIN(least, cost);
        }
    }
    consider(r, &cell);
}

/* Tries `fixed` with every choice of `free_count` colours from `pool`. */
// NOLINTNEXTLINE(misc-no-recursion): three deep at most
static void try_subsets(repair *r, uint32_t fixed, uint32_t pool, unsigned free_count, size_t width)
{
    pool &= ~fixed;
    if (!free_count || cp_count_colors(pool) <= free_count) {
        try_colors(r, fixed | (free_count ? pool : 0), width);
        return;
    }
    for (; cp_count_colors(pool) >= free_count; pool &= pool - 1)
        try_subsets(r, fixed | 1U << cp_first_color(pool), pool, free_count - 1, width);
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
    bool *spare = CP_NEW(ctx, bool, solution->cell_count);
    bool *seen = CP_NEW(ctx, bool, solution->glyph_count);
    cp_mark_spare_glyphs(ctx, solution, spare, CP_NEW(ctx, size_t, solution->glyph_count));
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
