/* Turns a finished picture into its asset, or into a paint program's file. */
#include "formats/base/table.h"
#include "formats/paint.h"
#include "packer/stage/img/job.h"

/* The background is whatever packs best, so it may be nowhere near the edge. */
static uint8_t commonest_edge_color(const cp_img_job *job)
{
    const cp_window w = job->window;
    const uint8_t background = job->planes.scheme.color[0];
    uint32_t counts[CP_COLORS] = {0};
    for (size_t y = 0; y < w.height; y++)
        for (size_t x = 0; x < w.width; x += y == 0 || y == w.height - 1 ? 1 : w.width - 1) {
            const uint8_t color = job->picture.pixels[(w.y + y) * job->picture.width + w.x + x];
            counts[color == CP_CLEAR ? background : color]++;
        }
    size_t best = 0;
    for (size_t color = 1; color < CP_COLORS; color++)
        if (counts[color] > counts[best]) best = color;
    return (uint8_t)best;
}

static uint8_t border_of(const cp_img_job *job)
{
    const uint8_t usual = job->has_border                       ? job->border
                          : cp_get(job->settings, "background") ? job->opts.pins.color[0]
                                                                : commonest_edge_color(job);
    return (uint8_t)cp_get_number(job->settings, "border", usual);
}

static bool export_painting(cp_ctx *ctx, const cp_img_job *job)
{
    const cp_planes *planes = &job->planes;
    if (!cp_is_full_screen(planes))
        return cp_error(ctx, job->place, "a %s file holds 320x200 pixels, not %ux%u",
                        job->request->export_as, job->window.width, job->window.height);
    const cp_painting painting = {
        .multicolor = planes->scheme.mode == CP_MODE_KOALA,
        .bitmap = planes->bitmap,
        .screen = planes->screen,
        .color = planes->color,
        .background = planes->scheme.color[0],
        .border = border_of(job),
    };
    job->request->exported = cp_paint_write(ctx, &painting);
    return true;
}

static void add_cells(cp_ctx *ctx, const cp_planes *planes, cp_asset *asset)
{
    cp_table seen = {0};
    cp_buf cells = {0}, index = {0};
    size_t *numbers = CP_NEW(ctx, size_t, cp_cell_count(planes));
    for (size_t i = 0; i < cp_cell_count(planes); i++) {
        const cp_span cell = {planes->bitmap + i * CP_GLYPH_BYTES, CP_GLYPH_BYTES};
        numbers[i] = cp_table_add(ctx, &seen, cell, seen.count);
        if (numbers[i] * CP_GLYPH_BYTES == cells.size) cp_put_span(ctx, &cells, cell);
    }
    const size_t index_bytes = seen.count > 256 ? 2 : 1;
    for (size_t i = 0; i < cp_cell_count(planes); i++)
        cp_put_le(ctx, &index, numbers[i], index_bytes);
    CP_PUSH(ctx, asset->planes, (cp_plane){"cells", CP_PLANE_DATA, cp_buf_span(cells)});
    CP_PUSH(ctx, asset->planes, (cp_plane){"index", CP_PLANE_DATA, cp_buf_span(index)});
    cp_asset_figure(ctx, asset, "cell_count", (int32_t)seen.count);
    cp_asset_figure(ctx, asset, "index_bytes", (int32_t)index_bytes);
}

static void add_charset(cp_ctx *ctx, const cp_planes *planes, cp_asset *asset, cp_asset *shared)
{
    cp_plane charset = {"charset", CP_PLANE_CHARSET, planes->charset,
                        .lead = planes->first_code * CP_GLYPH_BYTES};
    cp_asset_figure(ctx, asset, "char_count", (int32_t)(charset.bytes.size / CP_GLYPH_BYTES));
    cp_asset_figure(ctx, asset, "first_code", (int32_t)planes->first_code);
    if (shared) {
        /* A viewer's screen may have added a blank glyph. */
        if (!shared->planes.count) CP_PUSH(ctx, shared->planes, charset);
        if (shared->planes.at->bytes.size < charset.bytes.size) *shared->planes.at = charset;
        charset = (cp_plane){"charset", CP_PLANE_CHARSET, .owner = shared->name};
    }
    CP_PUSH(ctx, asset->planes, charset);
}

static void add_planes(cp_ctx *ctx, const cp_img_job *job, cp_asset *asset, cp_asset *shared)
{
    const bool for_viewer = job->request->purpose == CP_FOR_VIEWER;
    const cp_planes planes = for_viewer ? cp_planes_on_screen(ctx, &job->planes) : job->planes;
    const bool as_cells = cp_get(job->settings, "cells") && !for_viewer;
    /* Anything else must be copied to a screen by the game, so it can lie anywhere. */
    const bool is_shown =
        planes.columns == CP_SCREEN_COLUMNS && planes.rows <= CP_SCREEN_ROWS && !as_cells;
    const size_t count = cp_cell_count(&planes);
    if (as_cells)
        add_cells(ctx, &planes, asset);
    else if (planes.bitmap)
        CP_PUSH(ctx, asset->planes,
                (cp_plane){"bitmap",
                           is_shown ? CP_PLANE_BITMAP : CP_PLANE_DATA,
                           {planes.bitmap, count * CP_GLYPH_BYTES},
                           .filter = planes.filter});
    else
        add_charset(ctx, &planes, asset, shared);
    CP_PUSH(
        ctx, asset->planes,
        (cp_plane){"screen", is_shown ? CP_PLANE_SCREEN : CP_PLANE_DATA, {planes.screen, count}});
    if (planes.scheme.mode != CP_MODE_HIRES)
        CP_PUSH(ctx, asset->planes, (cp_plane){"color", CP_PLANE_DATA, {planes.color, count}});
}

/* `now` is what the planes show for the source's pixel number `at`. */
static bool is_changed(const cp_img_job *job, size_t at, uint8_t now)
{
    const uint8_t before = job->picture.pixels[at];
    if (now != (before == CP_CLEAR ? job->planes.scheme.color[0] : before)) return true;
    if (!job->image.pixels) return false;
    const uint32_t pixel = job->image.pixels[at];
    return cp_is_translucent(pixel) ||
           (before != CP_CLEAR && (pixel & 0xffffff) != job->palette.rgb[now]);
}

static void report_fix(cp_ctx *ctx, const cp_img_job *job, const cp_picture *drawn, cp_asset *asset)
{
    json_int_t changed = 0;
    for (size_t y = 0; y < drawn->height; y++)
        for (size_t x = 0; x < drawn->width; x++)
            changed += is_changed(job, (job->window.y + y) * job->picture.width + job->window.x + x,
                                  drawn->pixels[y * drawn->width + x]);
    json_object_set_new(asset->meta, "fixed_pixels", json_integer(changed));
    if (changed)
        cp_warning(ctx, job->place, "--fix changed %lld pixel%s", (long long)changed,
                   changed == 1 ? "" : "s");
    else
        cp_info(ctx, job->place, "--fix changed 0 pixels");
}

/* The viewer module serves all modes, so what a mode lacks gets a value that does no harm. */
static void complete_for_viewer(cp_ctx *ctx, cp_mode mode, cp_asset *asset)
{
    static const char *const registers[CP_SCHEME_COLORS] = {"background", "d022", "d023", "d024"};
    for (size_t i = cp_scheme_size(mode); i < CP_SCHEME_COLORS; i++)
        cp_asset_constant(ctx, asset, registers[i], 0);
    if (mode == CP_MODE_HIRES) cp_asset_constant(ctx, asset, "color", 0);
}

bool cp_img_output(cp_ctx *ctx, const cp_img_job *job, cp_asset *shared)
{
    if (job->request->export_as && !export_painting(ctx, job)) return false;
    cp_asset *asset = cp_asset_add(ctx, job->request);
    cp_scheme_report(ctx, &job->planes.scheme, asset);
    cp_asset_figure(ctx, asset, "border", border_of(job));
    cp_asset_figure(ctx, asset, "columns", (int32_t)job->planes.columns);
    cp_asset_figure(ctx, asset, "rows", (int32_t)job->planes.rows);
    add_planes(ctx, job, asset, shared);
    asset->viewer = "view-picture";
    if (job->request->purpose == CP_FOR_VIEWER)
        complete_for_viewer(ctx, job->planes.scheme.mode, asset);
    if (job->image.pixels) {
        cp_palette_report(ctx, &job->palette, job->place, asset);
        json_object_set_new(asset->meta, "zoom", json_integer(job->zoom));
        json_object_set_new(asset->meta, "offset",
                            json_pack("[ii]", (int)job->window.x, (int)job->window.y));
        if (job->zoom > 1) cp_info(ctx, job->place, "read at a zoom of %u", job->zoom);
    }
    const bool may_fix = cp_get(job->settings, "fix");
    if (!may_fix && !job->request->wants_preview) return true;
    const cp_picture drawn = cp_planes_draw(ctx, &job->planes, &job->palette);
    if (may_fix) report_fix(ctx, job, &drawn, asset);
    if (job->request->wants_preview) asset->preview = drawn;
    return true;
}
