/* Chooses the window and the solution, and explains a picture that has none. */
#include "formats/base/file.h"
#include "formats/png.h"
#include "packer/stage/graphics/faults.h"
#include "packer/stage/graphics/spare.h"
#include "packer/stage/img/job.h"

enum { CHARSET_SIZE = 256 * CP_GLYPH_BYTES };
static const uint32_t mark_color = 0xffff00c0;

static void cut_cells(cp_ctx *ctx, cp_img_job *job, cp_window window)
{
    job->window = window;
    job->columns = window.width / CP_CELL_SIDE;
    job->rows = window.height / CP_CELL_SIDE;
    cp_cell *cell = job->cells = CP_NEW(ctx, cp_cell, (size_t)job->columns * job->rows);
    for (uint32_t y = 0; y < window.height; y += CP_CELL_SIDE)
        for (uint32_t x = 0; x < window.width; x += CP_CELL_SIDE)
            *cell++ = cp_cell_get(&job->picture, window.x + x, window.y + y);
}

static bool is_cut_out(const cp_img_job *job)
{
    return job->window.width < job->picture.width || job->window.height < job->picture.height;
}

static void find_nearest(cp_ctx *ctx, cp_img_job *job)
{
    cp_img_job trial = *job;
    size_t fewest = SIZE_MAX;
    CP_EACH (window, trial.framing.windows) {
        cut_cells(ctx, &trial, *window);
        size_t at = 0;
        do {
            trial.opts.charset = cp_slice(trial.given_charsets, at, CHARSET_SIZE);
            trial.solution =
                cp_solve(ctx, trial.cells, (size_t)trial.columns * trial.rows, &trial.opts);
            if (cp_fault_count(&trial.solution) < fewest) *job = trial;
            fewest = cp_fault_count(&job->solution);
            if (!fewest) return;
        } while ((at += CHARSET_SIZE) < trial.given_charsets.size);
    }
}

static cp_cell_origin locate(cp_ctx *ctx, const void *user, size_t cell)
{
    const cp_img_job *job = user;
    return cp_cell_origin_at(ctx, job->place, (uint32_t)(cell % job->columns * CP_CELL_SIDE),
                             (uint32_t)(cell / job->columns * CP_CELL_SIDE));
}

static void emit_marked(cp_ctx *ctx, const cp_img_job *job, const char *path)
{
    const cp_solution *solution = &job->solution;
    const bool *spare = cp_find_spares(ctx, solution).cells;
    cp_picture marked = cp_picture_new(ctx, &job->palette, job->window.width, job->window.height);
    for (uint32_t i = 0; i < solution->cell_count; i++) {
        cp_cell cell = job->cells[i];
        for (size_t at = 0; at < CP_CELL_PIXELS; at++) {
            const bool is_edge = at % CP_CELL_SIDE % 7 == 0 || at / CP_CELL_SIDE % 7 == 0;
            if (cell.pixel[at] == CP_CLEAR) cell.pixel[at] = solution->scheme.color[0];
            if (is_edge && (solution->bad[i] || spare[i])) cell.pixel[at] = CP_COLORS;
        }
        cp_cell_put(&marked, i % job->columns * CP_CELL_SIDE, i / job->columns * CP_CELL_SIDE,
                    &cell);
    }
    cp_emit(ctx, path, cp_png_write_marked(ctx, &marked, mark_color));
}

static bool refuse(cp_ctx *ctx, const cp_img_job *job, const char *marked_path)
{
    if (is_cut_out(job) || job->zoom * job->stretch > 1)
        cp_note(ctx, "pixels count in the C64's; in the file, cell 0,0 is %ux%u pixels at %u,%u",
                CP_CELL_SIDE * job->zoom / job->stretch, CP_CELL_SIDE * job->zoom,
                job->window.x * job->zoom / job->stretch, job->window.y * job->zoom);
    if (!marked_path && job->solution.glyph_count > CP_MAX_COMPARED_GLYPHS)
        return cp_help(ctx, "use a bitmap mode; --fix and --errors take up to %d characters",
                       CP_MAX_COMPARED_GLYPHS);
    if (!marked_path)
        return cp_help(ctx, "--errors marked.png outlines the cells, and --fix repaints them");
    /* The one file that a failed run leaves. */
    return cp_commit(ctx) && cp_note(ctx, "the cells are outlined in %s", marked_path);
}

bool cp_img_solve(cp_ctx *ctx, cp_img_job *job)
{
    find_nearest(ctx, job);
    const char *marked_path = cp_get_text(job->settings, "errors", NULL);
    if (marked_path) emit_marked(ctx, job, marked_path);
    if (cp_get(job->settings, "fix")) cp_img_mend(ctx, job);
    const cp_cell_site site = {job->place, locate, job};
    if (!cp_solution_check(ctx, &job->solution, job->cells, &site))
        return refuse(ctx, job, marked_path);
    if (!is_cut_out(job) || cp_get(job->settings, "crop")) return true;
    job->has_border = job->picture.pixels[0] != CP_CLEAR;
    job->border = job->picture.pixels[0];
    if (job->framing.has_border_art)
        cp_warning(ctx, job->place, "only the screen at %u,%u is converted, not the border's art",
                   job->window.x, job->window.y);
    return true;
}
