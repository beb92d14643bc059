#include "packer/stage/img/img.h"

#include "formats/base/file.h"
#include "packer/stage/img/arrange.h"
#include "packer/stage/img/job.h"

enum { BITMAP_MODES = CP_ALL_MODES & ~CP_CHAR_MODES, MAX_CHARSETS_SIZE = 16384 };

static const cp_option options[] = {
    {"mode", CP_CHOICE, "by default, the first that shows the picture exactly",
     .choices = cp_mode_names},
    CP_PALETTE_OPTION,
    CP_PIN_OPTIONS,
    {"border", CP_COLOR, "the border colour; by default the source's, else that of its edge"},
    {"zoom", CP_NUMBER, "the file's pixels for one of the C64's; by default it is recognised",
     .min = 1, .max = 64},
    {"pixels", CP_CHOICE, "wide: each is a multicolour pair; the default only for 160x200",
     .choices = (const char *const[]){"square", "wide", NULL}},
    {"crop", CP_TEXT, "convert this part, 320x200 unless given; counted without the zoom",
     .value_name = "X,Y[,W,H]"},
    {"frame", CP_NUMBER, "the frame of an animated GIF, from 0", .max = INT32_MAX},
    {"fix", CP_FLAG, "repaint what the mode cannot show, and say how many pixels changed"},
    {"errors", CP_PATH, "write a PNG file with the bad cells outlined"},
    {"cells", CP_FLAG, "store a bitmap as its different cells and an index"},
    {"optimize", CP_FLAG, "let a Koala or Art Studio file's colours change slots to pack better"},
    {"effort", CP_NUMBER, "how hard to search for a bitmap that packs well; the default is 3",
     .max = CP_MAX_EFFORT},
    {"layout", CP_CHOICE, "a bitmap's order on the medium; by default the one that packs best",
     .choices = cp_filter_names},
    {"use-charset", CP_PATH, "take all glyphs from this character set or ROM"},
    {"share", CP_TEXT, "in a list: keep one charset, of this name, for all that give it",
     .value_name = "NAME"},
    {"first-code", CP_NUMBER, "the screen code of the first glyph", .max = 255},
    {"glyph-order", CP_CHOICE, "what packs best, by first use, or one for each cell of a sheet",
     .choices = (const char *const[]){"packed", "rows", "columns", "sheet", NULL}},
    {"letter", CP_SIZE, "the sheet holds letters of this many cells", .min = 1, .max = 16},
    {"part-step", CP_NUMBER, "the codes of a letter's cells lie this far apart", .min = 1,
     .max = 128},
    {0},
};

/* The options that only some modes have. */
static const struct {
    const char *option;
    uint32_t modes;
} restrictions[] = {
    {"cells", BITMAP_MODES},
    {"use-charset", CP_CHAR_MODES},
    {"share", CP_CHAR_MODES},
    {"first-code", CP_CHAR_MODES},
    {"glyph-order", CP_CHAR_MODES},
    {"letter", CP_CHAR_MODES},
    {"shared-colors", 1 << CP_MODE_CHARS_MC | 1 << CP_MODE_CHARS_ECM},
};

static const char *const conflicts[][2] = {
    {"use-charset", "share"}, {"use-charset", "glyph-order"}, {"use-charset", "letter"},
    {"letter", "share"},      {"letter", "glyph-order"},      {"cells", "layout"},
};

static bool restrict_modes(cp_ctx *ctx, cp_img_job *job, uint32_t modes, const char *cause,
                           const char **last_cause)
{
    if (!(job->opts.modes & modes))
        return cp_error(ctx, job->request->place, "%s does not go with %s", cause, *last_cause);
    if (job->opts.modes & ~modes) *last_cause = cause;
    job->opts.modes &= modes;
    return true;
}

static bool choose_modes(cp_ctx *ctx, cp_img_job *job)
{
    const cp_setting *mode = cp_get(job->settings, "mode");
    const char *cause = mode ? cp_format(ctx, "mode %s", mode->text) : "";
    job->opts.modes = mode ? 1U << mode->number : CP_ALL_MODES;
    for (size_t i = 0; i < CP_COUNT(restrictions); i++) {
        const char *name = restrictions[i].option;
        if (cp_get(job->settings, name) &&
            !restrict_modes(ctx, job, restrictions[i].modes, cp_format(ctx, "'%s'", name), &cause))
            return false;
    }
    if (job->opts.pins.pinned[CP_SCHEME_COLORS - 1] &&
        !restrict_modes(ctx, job, 1 << CP_MODE_CHARS_ECM, "a third shared colour", &cause))
        return false;
    const char *export_as = job->request->export_as;
    if (!export_as) return true;
    const cp_mode exported = cp_equal(export_as, ".art") ? CP_MODE_HIRES : CP_MODE_KOALA;
    return restrict_modes(ctx, job, 1U << exported, cp_format(ctx, "a %s file", export_as), &cause);
}

static bool check_conflicts(cp_ctx *ctx, const cp_img_job *job, const cp_img_job *first)
{
    const cp_settings *settings = job->settings;
    const cp_place place = job->request->place;
    for (size_t i = 0; i < CP_COUNT(conflicts); i++)
        if (cp_get(settings, conflicts[i][0]) && cp_get(settings, conflicts[i][1]))
            return cp_error(ctx, place, "'%s' does not go with '%s'", conflicts[i][0],
                            conflicts[i][1]);
    if (cp_get(settings, "part-step") && !cp_get(settings, "letter"))
        return cp_error(ctx, place, "'part-step' needs 'letter', such as 2x2");
    const int64_t order = cp_get_number(settings, "glyph-order", -1);
    if (order == CP_ORDER_SHEET && cp_get(settings, "share"))
        return cp_error(ctx, place, "a sheet's order does not go with 'share'");
    if (job->opts.reserved != first->opts.reserved ||
        order != cp_get_number(first->settings, "glyph-order", -1))
        return cp_error(ctx, place,
                        "'%s' and '%s' share a charset, so they need the same "
                        "first-code and glyph-order",
                        job->request->name, first->request->name);
    return true;
}

static bool read_charsets(cp_ctx *ctx, cp_img_job *job)
{
    const char *path = cp_get_text(job->settings, "use-charset", NULL);
    cp_file file;
    if (!path) return true;
    if (!cp_read(ctx, path, job->request->place, &file)) return false;
    const size_t address_size = file.content.size % CP_GLYPH_BYTES == 2 ? 2 : 0;
    job->given_charsets = cp_slice(file.content, address_size, file.content.size);
    const size_t size = job->given_charsets.size;
    if (size && size % CP_GLYPH_BYTES == 0 && size <= MAX_CHARSETS_SIZE &&
        !cp_is_image(file.content) && !cp_starts_with(file.content, "CTM"))
        return true;
    cp_error(ctx, cp_in(path), "this is not a raw character set of 8 bytes a glyph, up to 16 KB");
    return cp_help(ctx, "the img and map stages write one, as PREFIX.charset.bin");
}

/* A paint program's file keeps its mode and bytes, unless an option asks for others. */
static bool keeps_planes(cp_img_job *job)
{
    const cp_scheme *scheme = &job->planes.scheme;
    const cp_pins *pins = &job->opts.pins;
    if (!job->planes.bitmap || !(job->opts.modes >> scheme->mode & 1) ||
        (pins->pinned[0] && pins->color[0] != scheme->color[0] && scheme->mode == CP_MODE_KOALA))
        return false;
    job->opts.modes = 1U << scheme->mode;
    if (cp_get(job->settings, "optimize") || cp_get(job->settings, "crop")) return false;
    job->window = job->framing.windows.at[0];
    return true;
}

static cp_arrange_opts arrange_opts(const cp_img_job *job)
{
    const cp_setting *layout = cp_get(job->settings, "layout");
    cp_arrange_opts opts = {
        .effort = (unsigned)cp_get_number(job->settings, "effort", CP_DEFAULT_EFFORT),
        .filters = layout ? 1U << layout->number : (1U << CP_FILTER_COUNT) - 1,
        .keep_background = job->opts.pins.pinned[0],
        .for_cells = cp_get(job->settings, "cells"),
    };
    if (job->request->export_as) opts.filters = 1U << CP_FILTER_NONE;
    return opts;
}

static bool prepare(cp_ctx *ctx, cp_img_job *job, const cp_img_job *first)
{
    job->opts.reserved = (size_t)cp_get_number(job->settings, "first-code", 0);
    /* On a sheet, each glyph should show right in any colour that the game gives it. */
    job->opts.plain = cp_get(job->settings, "letter") ||
                      cp_get_number(job->settings, "glyph-order", -1) > CP_ORDER_PACKED;
    if (!check_conflicts(ctx, job, first) ||
        !cp_pins_read(ctx, job->settings, job->request->place, &job->opts.pins) ||
        !choose_modes(ctx, job) || !read_charsets(ctx, job) || !cp_img_read(ctx, job))
        return false;
    const cp_arrange_opts opts = arrange_opts(job);
    if (keeps_planes(job)) {
        job->planes.filter = cp_choose_filter(&job->planes, opts.filters);
        return true;
    }
    if (!cp_img_solve(ctx, job)) return false;
    job->planes = cp_planes_new(ctx, job->solution.scheme, job->columns, job->rows);
    if (job->planes.bitmap) cp_arrange(job->cells, &opts, &job->planes);
    return true;
}

static bool convert(cp_ctx *ctx, cp_batch *batch)
{
    const size_t count = batch->requests.count;
    cp_img_job *jobs = CP_NEW(ctx, cp_img_job, count);
    for (size_t i = 0; i < count; i++) {
        cp_request *request = batch->requests.at[i];
        jobs[i] = (cp_img_job){request, &request->settings, cp_in(request->source.path)};
        if (!prepare(ctx, &jobs[i], jobs)) return false;
    }
    if (!jobs->planes.bitmap && !cp_img_build_chars(ctx, jobs, count)) return false;
    const char *share = cp_get_text(jobs->settings, "share", NULL);
    if (share && jobs->request->purpose != CP_FOR_FILES) batch->shared = cp_asset_new(ctx, share);
    for (size_t i = 0; i < count; i++)
        if (!cp_img_output(ctx, &jobs[i], batch->shared)) return false;
    return true;
}

const cp_stage cp_img_stage = {
    .name = "img",
    .summary = "convert a picture to a bitmap or to characters, exactly",
    .examples = (const char *const[]){"c64pack img title.png", "c64pack img title.png -o title.prg",
                                      "c64pack img logo.png --mode chars-mc --first-code 64",
                                      "c64pack img draft.png --errors marked.png", NULL},
    .options = options,
    .planes = (const char *const[]){"bitmap", "charset", "screen", "color", "cells", "index", NULL},
    .exports = (const char *const[]){".kla", ".koa", ".art", NULL},
    .convert = convert,
};
