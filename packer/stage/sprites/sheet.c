#include "packer/stage/sprites/sheet.h"

#include <string.h>

#include "formats/base/file.h"

enum { MILLISECONDS_PER_FRAME = 20, MAX_CELLS = 4096 };

/* How frames lie along one direction of the picture, in its pixels. */
typedef struct {
    const char *word; /* "wide" or "high" */
    uint32_t start, extent;
    uint32_t sprite, frame, pitch, count;
} axis;

typedef struct {
    cp_ctx *ctx;
    cp_sheet *sheet;
    cp_image image;
    cp_picture picture, top;
    axis across, down;
} cutter;

static bool read_top(cp_ctx *ctx, const cp_request *request, const cp_image *base, cp_image *top)
{
    cp_file file;
    if (!cp_read(ctx, cp_get_text(&request->settings, "overlay-sheet", NULL), request->place,
                 &file) ||
        !cp_image_read(ctx, file, top))
        return false;
    return (top->width == base->width && top->height == base->height &&
            top->frame_count == base->frame_count) ||
           cp_error(ctx, cp_in(file.path), "the overlay sheet must be laid out like %s: %ux%u",
                    request->source.path, base->width, base->height);
}

static bool read_crop(cutter *cut)
{
    const cp_cast *cast = cut->sheet->cast;
    const uint32_t width = cut->image.width, height = cut->image.height;
    int32_t box[] = {0, 0, (int32_t)width, (int32_t)height};
    if (!cp_cast_numbers(cut->ctx, cast, "crop", CP_COUNT(box), box)) return false;
    cut->across = (axis){"wide", (uint32_t)box[0], (uint32_t)box[2]};
    cut->down = (axis){"high", (uint32_t)box[1], (uint32_t)box[3]};
    const cp_box crop = {box[0], box[1], box[2], box[3]};
    return (crop.width && crop.height && (uint32_t)(crop.x + crop.width) <= width &&
            (uint32_t)(crop.y + crop.height) <= height) ||
           cp_error(cut->ctx, cast->request->place, "'crop' is not within the picture's %ux%u",
                    width, height);
}

/* `frame` and `count` are 0 unless an option gave them. The last frame may have spacing and a
 * margin after it, or not. */
static bool lay_out(const cutter *cut, axis *along)
{
    const cp_request *request = cut->sheet->cast->request;
    const uint32_t margin = (uint32_t)cp_get_number(&request->settings, "margin", 0);
    const uint32_t spacing = (uint32_t)cp_get_number(&request->settings, "spacing", 0);
    const uint32_t room = along->extent + spacing - CP_MIN(along->extent, margin);
    if (!along->frame && along->count) {
        const uint32_t pitch = (room - CP_MIN(room, margin)) / along->count;
        along->frame = pitch > spacing ? pitch - spacing : 1;
    } else if (!along->frame) {
        along->frame = along->sprite;
    }
    const bool counted = along->count && cp_get(&request->settings, "frame");
    along->start += margin;
    along->pitch = along->frame + spacing;
    if (!along->count) along->count = room / along->pitch;
    const uint64_t used = (uint64_t)along->count * along->pitch;
    if (along->count && used <= room && (counted || room - used <= margin + spacing)) return true;
    cp_error(cut->ctx, cp_in(request->source.path),
             "the sheet is %u pixels %s, which is no whole number of frames of %u", along->extent,
             along->word, along->frame);
    return cp_help(cut->ctx, "describe its grid with 'frame', 'margin' and 'spacing', or take a "
                             "part of it with 'crop'");
}

static bool read_grid(cutter *cut)
{
    cp_sheet *sheet = cut->sheet;
    cp_cast *cast = sheet->cast;
    const cp_settings *settings = &cast->request->settings;
    const cp_setting *frame = cp_get(settings, "frame"), *grid = cp_get(settings, "grid");
    const uint32_t zoom = (uint32_t)cp_get_number(settings, "zoom", 1);
    const cp_axes expand = cp_cast_axes(cast, "expand");
    const uint32_t scale_x = expand & CP_AXIS_X ? 2 : 1, scale_y = expand & CP_AXIS_Y ? 2 : 1;
    sheet->wide = cp_get(settings, "wide");
    sheet->step_x = zoom * (sheet->wide ? 1 : scale_x);
    sheet->step_y = zoom * scale_y;
    cut->across.sprite = CP_SPRITE_WIDTH * sheet->step_x / (sheet->wide ? 2 : 1);
    cut->down.sprite = CP_SPRITE_HEIGHT * sheet->step_y;
    if (frame) cut->across.frame = (uint32_t)frame->number;
    if (frame) cut->down.frame = (uint32_t)frame->second;
    if (grid) cut->across.count = (uint32_t)grid->number;
    if (grid) cut->down.count = (uint32_t)grid->second;
    if (!lay_out(cut, &cut->across) || !lay_out(cut, &cut->down)) return false;
    if (cut->across.frame % sheet->step_x || cut->down.frame % sheet->step_y)
        return cp_error(cut->ctx, cast->request->place,
                        "frames of %ux%u are no whole number of sprite pixels of %ux%u",
                        cut->across.frame, cut->down.frame, sheet->step_x, sheet->step_y);
    cast->columns = (cut->across.frame + cut->across.sprite - 1) / cut->across.sprite;
    cast->rows = (cut->down.frame + cut->down.sprite - 1) / cut->down.sprite;
    cast->width = cut->across.frame * CP_SPRITE_WIDTH * scale_x / cut->across.sprite;
    cast->height = cut->down.frame / zoom;
    cast->frames_across = cut->across.count;
    return true;
}

/* Where in the picture a frame starts. An animated GIF has its frames below each other. */
static void locate(const cutter *cut, uint32_t frame, uint32_t *x, uint32_t *y)
{
    const uint32_t row = frame / cut->across.count;
    *x = cut->across.start + frame % cut->across.count * cut->across.pitch;
    *y = cut->down.start + row % cut->down.count * cut->down.pitch +
         row / cut->down.count * cut->image.height;
}

/* Grid lines and notes need not be C64 colours, so all that no frame covers is wiped. */
static void wipe_gaps(const cutter *cut, cp_range picked, cp_image *image)
{
    uint32_t *kept =
        CP_NEW(cut->ctx, uint32_t, (size_t)image->width * image->height * image->frame_count);
    for (uint32_t frame = picked.start; frame < picked.end; frame++) {
        uint32_t x, y;
        locate(cut, frame, &x, &y);
        for (size_t row = y; row < y + cut->down.frame; row++)
            memcpy(kept + row * image->width + x, image->pixels + row * image->width + x,
                   cut->across.frame * sizeof(uint32_t));
    }
    cp_free(image->pixels);
    image->pixels = kept;
}

static bool add_colors(const cutter *cut, cp_range picked, const char *path, cp_image *image,
                       cp_color_set *set)
{
    wipe_gaps(cut, picked, image);
    cp_color_set_add(set, image);
    return cp_check_opacity(cut->ctx, cp_in(path), image);
}

static bool match_colors(cutter *cut, cp_range picked)
{
    cp_cast *cast = cut->sheet->cast;
    const cp_request *request = cast->request;
    const bool has_top = cut->sheet->top_path;
    cp_color_set *set = CP_NEW(cut->ctx, cp_color_set, 1);
    cp_image top = {0};
    if (!add_colors(cut, picked, request->source.path, &cut->image, set)) return false;
    if (has_top && (!read_top(cut->ctx, request, &cut->image, &top) ||
                    !add_colors(cut, picked, cut->sheet->top_path, &top, set)))
        return false;
    if (!cp_palette_match(cut->ctx, &request->settings, cp_in(request->source.path), set, false,
                          &cast->palette))
        return false;
    cut->picture = cp_palette_apply(cut->ctx, &cast->palette, &cut->image);
    if (has_top) cut->top = cp_palette_apply(cut->ctx, &cast->palette, &top);
    cp_free(cut->image.pixels);
    cp_free(top.pixels);
    return true;
}

/* A sprite's pixel is a block of the picture's, which starts this far into the cell. */
static bool read_block(const cutter *cut, const cp_sheet_cell *cell, bool top, uint32_t across,
                       uint32_t down, uint8_t *color)
{
    const cp_sheet *sheet = cut->sheet;
    const cp_picture *picture = top ? &cut->top : &cut->picture;
    for (uint32_t v = 0; v < sheet->step_y; v++)
        for (uint32_t u = 0; u < sheet->step_x; u++) {
            const uint32_t x = cp_sheet_cell_x(cell, across + u),
                           y = cp_sheet_cell_y(cell, down + v);
            const uint8_t pixel = picture->pixels[(size_t)y * picture->width + x];
            if (!u && !v) *color = pixel;
            if (pixel == *color) continue;
            return cp_error(cut->ctx,
                            cp_in(top ? sheet->top_path : sheet->cast->request->source.path),
                            "pixel %u,%u differs from the rest of its %ux%u block, which is one "
                            "pixel of the sprite",
                            x, y, sheet->step_x, sheet->step_y);
        }
    return true;
}

/* Copies the `width` x `height` pixels that the cell covers, and leaves the rest of it clear. */
static bool sample(const cutter *cut, const cp_sheet_cell *cell, bool top, uint32_t width,
                   uint32_t height, cp_sprite_pixels pixels)
{
    cp_sheet *sheet = cut->sheet;
    for (uint32_t row = 0; row < height / sheet->step_y; row++) {
        uint8_t *pixel = pixels[row];
        for (uint32_t across = 0; across < width; across += sheet->step_x) {
            uint8_t color = CP_CLEAR;
            if (!read_block(cut, cell, top, across, row * sheet->step_y, &color)) return false;
            *pixel++ = color;
            if (sheet->wide) *pixel++ = color;
            if (top) continue;
            if (color == CP_CLEAR) sheet->transparent = true;
            if (color != CP_CLEAR) sheet->pixel_counts[color]++;
        }
    }
    return true;
}

static bool cut_frame(const cutter *cut, uint32_t frame, cp_axes flip)
{
    cp_sheet *sheet = cut->sheet;
    const cp_cast *cast = sheet->cast;
    uint32_t left, top;
    locate(cut, frame, &left, &top);
    for (uint32_t part = 0; part < cp_cast_parts(cast); part++) {
        const uint32_t x = part % cast->columns * cut->across.sprite;
        const uint32_t y = part / cast->columns * cut->down.sprite;
        const uint32_t width = CP_MIN(cut->across.sprite, cut->across.frame - x);
        const uint32_t height = CP_MIN(cut->down.sprite, cut->down.frame - y);
        cp_sheet_cell cell = {
            .frame = frame,
            .x = left + (flip & CP_AXIS_X ? cut->across.frame - 1 - x : x),
            .y = top + (flip & CP_AXIS_Y ? cut->down.frame - 1 - y : y),
            .flip = flip,
        };
        memset(cell.pixels, CP_CLEAR, sizeof cell.pixels);
        memset(cell.top, CP_CLEAR, sizeof cell.top);
        if (!sample(cut, &cell, false, width, height, cell.pixels) ||
            (sheet->top_path && !sample(cut, &cell, true, width, height, cell.top)))
            return false;
        CP_PUSH(cut->ctx, sheet->cells, cell);
    }
    return true;
}

static bool cut_frames(const cutter *cut, cp_range picked, cp_axes flip)
{
    for (uint32_t frame = picked.start; frame < picked.end; frame++)
        if (!cut_frame(cut, frame, flip)) return false;
    return true;
}

/* An animated GIF with one frame in each picture plays as it does in a browser. */
static void take_timing(const cutter *cut, cp_range picked)
{
    if (cut->image.frame_count < 2 || cut->across.count * cut->down.count > 1) return;
    cp_animation all = {"all"};
    for (uint32_t i = picked.start; i < picked.end; i++) {
        const uint32_t frames =
            (cut->image.delays[i] + MILLISECONDS_PER_FRAME / 2) / MILLISECONDS_PER_FRAME;
        const uint32_t duration = frames ? CP_MIN(frames, UINT8_MAX) : CP_DEFAULT_ANIMATION_SPEED;
        CP_PUSH(cut->ctx, all.steps, (cp_step){i - picked.start, (uint8_t)duration});
    }
    CP_PUSH(cut->ctx, cut->sheet->cast->animations, all);
}

bool cp_sheet_read(cp_ctx *ctx, cp_cast *cast, cp_sheet *sheet)
{
    const cp_request *request = cast->request;
    *sheet = (cp_sheet){cast, .top_path = cp_get_text(&request->settings, "overlay-sheet", NULL)};
    cutter cut = {ctx, sheet};
    cp_range picked;
    cast->from_sheet = true;
    if (!cp_image_read(ctx, request->source, &cut.image) || !read_crop(&cut) || !read_grid(&cut) ||
        !cp_cast_picked(ctx, cast,
                        (size_t)cut.across.count * cut.down.count * cut.image.frame_count, &picked))
        return false;
    const uint64_t cells = (uint64_t)(picked.end - picked.start) * cp_cast_parts(cast);
    if (cells > MAX_CELLS) {
        cp_error(ctx, request->place, "the sheet makes %llu sprites; the limit is %d",
                 (unsigned long long)cells, MAX_CELLS);
        return cp_help(ctx, "take a part of it with 'crop' or 'pick'");
    }
    const cp_axes flip = cp_cast_axes(cast, "flip"), mirror = cp_cast_axes(cast, "mirror");
    if (!match_colors(&cut, picked) || !cut_frames(&cut, picked, flip) ||
        (mirror && !cut_frames(&cut, picked, flip ^ mirror)))
        return false;
    for (uint32_t frame = picked.start; frame < picked.end; frame++)
        CP_PUSH(ctx, cast->names, NULL);
    take_timing(&cut, picked);
    cp_free(cut.picture.pixels);
    cp_free(cut.top.pixels);
    return true;
}
