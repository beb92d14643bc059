/* Reads a picture, and brings it to colour numbers at the C64's scale. */
#include <string.h>

#include "formats/paint.h"
#include "packer/stage/img/job.h"

enum {
    MAX_CELLS = 65536,
    HIRES_MODES = CP_ALL_MODES & ~(1 << CP_MODE_KOALA | 1 << CP_MODE_CHARS_MC)
};

static bool read_painting(cp_ctx *ctx, cp_img_job *job)
{
    const cp_span content = job->request->source.content;
    cp_painting painting;
    if (!cp_paint_parse(ctx, content, &painting)) {
        cp_error(ctx, job->place, "this is not a PNG, GIF, BMP, Koala or Art Studio file");
        return cp_note(ctx, "it has %zu bytes; Koala files have 10003, Art Studio's 9009 or 10018",
                       content.size);
    }
    if (!cp_palette_choose(ctx, job->settings, job->request->place, &job->palette)) return false;
    const cp_scheme scheme = {painting.multicolor ? CP_MODE_KOALA : CP_MODE_HIRES,
                              {painting.background}};
    job->planes = (cp_planes){scheme,          CP_SCREEN_COLUMNS, CP_SCREEN_ROWS,
                              painting.screen, painting.color,    painting.bitmap};
    job->picture = cp_planes_draw(ctx, &job->planes, &job->palette);
    job->has_border = true;
    job->border = painting.border;
    CP_PUSH(ctx, job->framing.windows, (cp_window){0, 0, CP_SCREEN_WIDTH, CP_SCREEN_HEIGHT});
    return true;
}

static bool choose_frame(cp_ctx *ctx, const cp_img_job *job, cp_image *image)
{
    const size_t area = (size_t)image->width * image->height, last = image->frame_count - 1;
    const cp_setting *frame = cp_get(job->settings, "frame");
    if (frame && (size_t)frame->number > last)
        return cp_error(ctx, job->place, "there is no frame %s; the last is %zu", frame->text,
                        last);
    if (!frame &&
        memcmp(image->pixels, image->pixels + area, last * area * sizeof(uint32_t)) != 0) {
        cp_error(ctx, job->place, "this is an animation of %u frames", image->frame_count);
        return cp_help(ctx, "choose one with --frame, from 0 to %zu", last);
    }
    if (!last) return true;
    uint32_t *all = image->pixels, *chosen = all + (frame ? area * (size_t)frame->number : 0);
    image->pixels = memcpy(CP_NEW(ctx, uint32_t, area), chosen, area * sizeof *all);
    image->frame_count = 1;
    cp_free(all);
    return true;
}

static bool choose_scale(cp_ctx *ctx, cp_img_job *job, const cp_image *image)
{
    const uint32_t block = cp_flat_block_size(image);
    job->zoom = (uint32_t)cp_get_number(job->settings, "zoom", cp_likely_zoom(image, block));
    if (block % job->zoom)
        return cp_error(ctx, job->place, "the picture is not made of flat blocks of %ux%u pixels",
                        job->zoom, job->zoom);
    const bool is_half_screen = image->width / job->zoom == CP_SCREEN_WIDTH / 2 &&
                                image->height / job->zoom == CP_SCREEN_HEIGHT;
    const bool looks_wide = is_half_screen && job->opts.modes & ~(uint32_t)HIRES_MODES;
    job->stretch = 1 + (uint32_t)cp_get_number(job->settings, "pixels", looks_wide);
    job->image = cp_rescale(ctx, image, job->zoom, job->stretch);
    return true;
}

static bool read_crop(cp_ctx *ctx, cp_img_job *job, uint32_t width, uint32_t height)
{
    const char *text = cp_get_text(job->settings, "crop", NULL);
    if (!text) return true;
    const cp_strings parts = cp_split(ctx, text, ',');
    int64_t n[4] = {0, 0, CP_SCREEN_WIDTH, CP_SCREEN_HEIGHT};
    bool is_valid = parts.count == 2 || parts.count == 4;
    for (size_t i = 0; is_valid && i < parts.count; i++)
        is_valid = cp_parse_number(parts.at[i], &n[i]) && n[i] >= 0;
    if (!is_valid || !n[2] || !n[3] || n[2] % CP_CELL_SIDE || n[3] % CP_CELL_SIDE)
        return cp_error(ctx, job->request->place,
                        "crop takes X,Y or X,Y,W,H with W and H multiples of 8, not '%s'", text);
    if (n[0] + n[2] > width || n[1] + n[3] > height)
        return cp_error(ctx, job->request->place, "crop %s reaches outside the %ux%u pixels", text,
                        width, height);
    job->framing = (cp_framing){0};
    CP_PUSH(ctx, job->framing.windows,
            (cp_window){(uint32_t)n[0], (uint32_t)n[1], (uint32_t)n[2], (uint32_t)n[3]});
    return true;
}

static bool find_windows(cp_ctx *ctx, cp_img_job *job, const cp_image *source)
{
    job->framing = cp_find_framing(ctx, &job->image);
    if (!read_crop(ctx, job, job->image.width, job->image.height)) return false;
    CP_EACH (window, job->framing.windows) {
        const size_t cells = (size_t)window->width * window->height / CP_CELL_PIXELS;
        if (cells <= MAX_CELLS) continue;
        cp_error(ctx, job->place, "the picture has %zu cells; the limit is %d", cells, MAX_CELLS);
        return cp_help(ctx, "cut a part out with --crop X,Y,W,H, or convert it as a map");
    }
    if (job->framing.windows.count) return true;
    cp_error(ctx, job->place, "%ux%u pixels are neither whole 8x8 cells nor a screenshot",
             source->width, source->height);
    return cp_help(ctx, "pad the picture to multiples of 8, or cut a part out with --crop X,Y,W,H");
}

static bool match_colors(cp_ctx *ctx, const cp_img_job *job, const cp_image *source, bool may_fix,
                         cp_palette *palette)
{
    cp_color_set set = {0};
    cp_color_set_add(&set, source);
    return (may_fix || cp_check_opacity(ctx, job->place, source)) &&
           cp_palette_match(ctx, job->settings, job->place, &set, may_fix, palette);
}

/* What lies around a cropped part helps to tell the palette, unless it is no C64 art. */
static void wipe_foreign_surround(const cp_img_job *job, cp_image *source)
{
    cp_ctx *unheard = cp_ctx_new();
    const bool is_art = match_colors(unheard, job, source, false, &(cp_palette){0});
    cp_ctx_free(unheard);
    if (is_art) return;
    const cp_window kept = job->framing.windows.at[0];
    const uint32_t left = kept.x / job->stretch * job->zoom, top = kept.y * job->zoom;
    const uint32_t right = (kept.x + kept.width + job->stretch - 1) / job->stretch * job->zoom;
    const uint32_t bottom = top + kept.height * job->zoom;
    uint32_t *pixel = source->pixels;
    for (uint32_t y = 0; y < source->height; y++)
        for (uint32_t x = 0; x < source->width; x++, pixel++)
            if (x < left || x >= right || y < top || y >= bottom) *pixel = 0;
}

static bool read_image(cp_ctx *ctx, cp_img_job *job)
{
    cp_image source;
    if (!cp_image_read(ctx, job->request->source, &source) || !choose_frame(ctx, job, &source) ||
        !choose_scale(ctx, job, &source) || !find_windows(ctx, job, &source))
        return false;
    if (cp_get(job->settings, "crop")) wipe_foreign_surround(job, &source);
    if (!match_colors(ctx, job, &source, cp_get(job->settings, "fix"), &job->palette)) return false;
    job->picture = cp_palette_apply(ctx, &job->palette, &job->image);
    if (source.pixels != job->image.pixels) cp_free(source.pixels);
    return true;
}

bool cp_img_read(cp_ctx *ctx, cp_img_job *job)
{
    job->zoom = job->stretch = 1;
    if (cp_is_image(job->request->source.content)) return read_image(ctx, job);
    return read_painting(ctx, job) && read_crop(ctx, job, CP_SCREEN_WIDTH, CP_SCREEN_HEIGHT);
}
