/* Numbers the glyphs of one or more solved pictures, and writes their screens. */
#include <stdlib.h>
#include <string.h>

#include "formats/base/table.h"
#include "packer/stage/img/estimate.h"
#include "packer/stage/img/job.h"

typedef struct {
    cp_buf bytes;
    uint32_t **codes; /* for each job and cell, counted from the first glyph */
} numbering;

static const uint8_t *glyph_of(const cp_img_job *job, size_t cell)
{
    return job->solution.glyphs + (size_t)job->solution.chars[cell].glyph * CP_GLYPH_BYTES;
}

static numbering new_numbering(cp_ctx *ctx, const cp_img_job *jobs, size_t count)
{
    numbering n = {.codes = CP_NEW(ctx, uint32_t *, count)};
    for (size_t j = 0; j < count; j++)
        n.codes[j] = CP_NEW(ctx, uint32_t, jobs[j].solution.cell_count);
    return n;
}

static numbering by_first_use(cp_ctx *ctx, const cp_img_job *jobs, size_t count, bool by_columns)
{
    numbering n = new_numbering(ctx, jobs, count);
    cp_table seen = {0};
    /* ECM screens go first, since they reach only the first 64 glyphs. */
    for (size_t turn = 0; turn < 2 * count; turn++) {
        const cp_img_job *job = &jobs[turn % count];
        if ((job->solution.scheme.mode == CP_MODE_CHARS_ECM) != (turn < count)) continue;
        for (size_t i = 0; i < job->solution.cell_count; i++) {
            const size_t cell = by_columns ? i % job->rows * job->columns + i / job->rows : i;
            const cp_span glyph = {glyph_of(job, cell), CP_GLYPH_BYTES};
            const size_t next = n.bytes.size / CP_GLYPH_BYTES;
            const size_t code = cp_table_add(ctx, &seen, glyph, next);
            if (code == next) cp_put_span(ctx, &n.bytes, glyph);
            n.codes[turn % count][cell] = (uint32_t)code;
        }
    }
    return n;
}

static numbering as_given(cp_ctx *ctx, const cp_img_job *job)
{
    numbering n = new_numbering(ctx, job, 1);
    cp_put(ctx, &n.bytes, job->solution.glyphs, job->solution.glyph_count * CP_GLYPH_BYTES);
    for (size_t i = 0; i < job->solution.cell_count; i++)
        n.codes[0][i] = job->solution.chars[i].glyph;
    return n;
}

/* Every cell keeps a glyph of its own, numbered letter by letter. */
static bool as_sheet(cp_ctx *ctx, const cp_img_job *job, numbering *n)
{
    const cp_setting *letter = cp_get(job->settings, "letter");
    const size_t width = letter ? (size_t)letter->number : 1;
    const size_t height = letter ? (size_t)letter->second : 1;
    const size_t step = (size_t)cp_get_number(job->settings, "part-step", 0);
    const size_t letters = job->solution.cell_count / (width * height);
    if (job->columns % width || job->rows % height)
        return cp_error(ctx, job->place, "%ux%u cells are not whole letters of %zux%zu",
                        job->columns, job->rows, width, height);
    if (step && letters > step)
        return cp_error(ctx, job->place,
                        "there are %zu letters, but their parts are only %zu apart", letters, step);
    *n = new_numbering(ctx, job, 1);
    for (size_t i = 0; i < job->solution.cell_count; i++) {
        const size_t x = i % job->columns, y = i / job->columns;
        const size_t index = y / height * (job->columns / width) + x / width;
        const size_t part = y % height * width + x % width;
        const size_t code = step ? index + part * step : index * width * height + part;
        const size_t end = (code + 1) * CP_GLYPH_BYTES;
        if (end > n->bytes.size) cp_fill(ctx, &n->bytes, 0, end - n->bytes.size);
        memcpy(n->bytes.data + code * CP_GLYPH_BYTES, glyph_of(job, i), CP_GLYPH_BYTES);
        n->codes[0][i] = (uint32_t)code;
    }
    return true;
}

static int compare_glyphs(const void *a, const void *b)
{
    return memcmp(a, b, CP_GLYPH_BYTES);
}

/* Sorting puts glyphs that start alike side by side, where their matches are cheapest. */
static numbering sorted(cp_ctx *ctx, const cp_img_job *jobs, size_t count)
{
    numbering n = by_first_use(ctx, jobs, count, false);
    const size_t glyphs = n.bytes.size / CP_GLYPH_BYTES;
    uint8_t *bytes = (uint8_t *)cp_buf_text(ctx, &n.bytes);
    qsort(bytes, glyphs, CP_GLYPH_BYTES, compare_glyphs);
    for (size_t j = 0; j < count; j++)
        for (size_t i = 0; i < jobs[j].solution.cell_count; i++) {
            const uint8_t *found =
                bsearch(glyph_of(&jobs[j], i), bytes, glyphs, CP_GLYPH_BYTES, compare_glyphs);
            n.codes[j][i] = (uint32_t)((found - bytes) / CP_GLYPH_BYTES);
        }
    return n;
}

/* The first job that cannot reach one of its glyphs, or NULL. */
static const cp_img_job *find_overflow(const cp_img_job *jobs, size_t count, const numbering *n)
{
    for (size_t j = 0; j < count; j++)
        for (size_t i = 0; i < jobs[j].solution.cell_count; i++)
            if (jobs->opts.reserved + n->codes[j][i] >= cp_code_count(jobs[j].solution.scheme.mode))
                return &jobs[j];
    return NULL;
}

/* The screens pack alike under any numbering, so the charset alone decides. */
static numbering smallest(cp_ctx *ctx, const cp_img_job *jobs, size_t count)
{
    numbering best = by_first_use(ctx, jobs, count, false);
    if (find_overflow(jobs, count, &best)) return best;
    const numbering others[] = {by_first_use(ctx, jobs, count, true), sorted(ctx, jobs, count)};
    for (const numbering *n = others; n < others + CP_COUNT(others); n++)
        if (!find_overflow(jobs, count, n) &&
            cp_estimate_bits(cp_buf_span(n->bytes)) < cp_estimate_bits(cp_buf_span(best.bytes)))
            best = *n;
    return best;
}

static bool is_solved_alike(const cp_img_job *a, const cp_img_job *b)
{
    return a->opts.modes == b->opts.modes &&
           memcmp(&a->opts.pins, &b->opts.pins, sizeof a->opts.pins) == 0;
}

/* Screens that were solved one by one may draw the same shape with different pens. One scheme for
 * all cures that, and is taken if it saves glyphs. */
static void solve_together(cp_ctx *ctx, cp_img_job *jobs, size_t count)
{
    cp_buf cells = {0};
    for (const cp_img_job *job = jobs; job < jobs + count; job++) {
        if (!is_solved_alike(job, jobs)) return;
        cp_put(ctx, &cells, job->cells, job->solution.cell_count * sizeof(cp_cell));
    }
    cp_solution all =
        cp_solve(ctx, (const cp_cell *)cells.data, cells.size / sizeof(cp_cell), &jobs->opts);
    const size_t apart = by_first_use(ctx, jobs, count, false).bytes.size / CP_GLYPH_BYTES;
    if (!cp_is_exact(&all) || all.glyph_count >= apart) return;
    for (cp_img_job *job = jobs; job < jobs + count; job++) {
        all.cell_count = job->solution.cell_count;
        job->solution = all;
        all.chars += all.cell_count;
    }
}

/* A colour that no pixel shows continues the run before it. */
static void write_screen(cp_ctx *ctx, cp_img_job *job, const uint32_t *codes, cp_span charset)
{
    cp_planes *planes = &job->planes;
    *planes = cp_planes_new(ctx, job->solution.scheme, job->columns, job->rows);
    planes->charset = charset;
    planes->first_code = (uint32_t)job->opts.reserved;
    const cp_char *chars = job->solution.chars, *end = chars + job->solution.cell_count;
    const cp_char *first = chars;
    while (first + 1 < end && first->any_color) first++;
    uint8_t color = first->color;
    for (size_t i = 0; i < job->solution.cell_count; i++) {
        const bool needs_bit = planes->scheme.mode == CP_MODE_CHARS_MC &&
                               memcmp(glyph_of(job, i), (uint64_t[]){0}, CP_GLYPH_BYTES) != 0;
        if (!chars[i].any_color) color = chars[i].color;
        if (chars[i].any_color && needs_bit) color |= CP_MULTICOLOR_BIT;
        planes->screen[i] =
            (uint8_t)(planes->first_code + codes[i] + chars[i].bank * CP_ECM_GLYPHS);
        planes->color[i] = color;
    }
}

static cp_glyph_order order_of(const cp_img_job *job)
{
    if (cp_get(job->settings, "letter")) return CP_ORDER_SHEET;
    /* What is not a whole screen may be a font, whose order its user expects to be kept. */
    const bool is_screen = job->columns == CP_SCREEN_COLUMNS && job->rows == CP_SCREEN_ROWS;
    return (cp_glyph_order)cp_get_number(job->settings, "glyph-order",
                                         is_screen ? CP_ORDER_PACKED : CP_ORDER_ROWS);
}

bool cp_img_build_chars(cp_ctx *ctx, cp_img_job *jobs, size_t count)
{
    if (count > 1) solve_together(ctx, jobs, count);
    const cp_glyph_order order = order_of(jobs);
    numbering n;
    if (jobs->given_charsets.size)
        n = as_given(ctx, jobs);
    else if (order == CP_ORDER_PACKED)
        n = smallest(ctx, jobs, count);
    else if (order != CP_ORDER_SHEET)
        n = by_first_use(ctx, jobs, count, order == CP_ORDER_COLUMNS);
    else if (!as_sheet(ctx, jobs, &n))
        return false;
    const cp_img_job *overflow = find_overflow(jobs, count, &n);
    if (overflow)
        return cp_error(ctx, overflow->request->place,
                        "the %scharset needs codes up to %zu, but mode %s ends at %zu",
                        count > 1 ? "shared " : "",
                        jobs->opts.reserved + n.bytes.size / CP_GLYPH_BYTES - 1,
                        cp_mode_names[overflow->solution.scheme.mode],
                        cp_code_count(overflow->solution.scheme.mode) - 1);
    for (size_t j = 0; j < count; j++)
        write_screen(ctx, &jobs[j], n.codes[j], cp_buf_span(n.bytes));
    return true;
}
