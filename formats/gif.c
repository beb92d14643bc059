/* stb_image decodes the frames one at a time. Its own animation call has no limit on frames and
 * gets two of the three disposal methods wrong. */
#include "formats/gif.h"

#include <stb_image.h>
#include <string.h>

enum { EXTENSION = 0x21, IMAGE = 0x2c, TRAILER = 0x3b, GRAPHIC_CONTROL = 0xf9 };
enum { HAS_CLEAR_COLOR = 1 };
enum { DISPOSE_CLEAR = 2, DISPOSE_RESTORE = 3 };

typedef struct {
    uint32_t x, y, width, height;
    cp_span control; /* the extension's blocks: size, flags, delay, clear index, end */
    cp_span body;    /* from the descriptor's flags to the end of the pixels */
} gif_frame;

typedef struct {
    uint8_t flags;
    cp_span palette;
    CP_VEC(gif_frame) frames;
} gif_file;

bool cp_is_gif(cp_span content)
{
    return cp_starts_with(content, "GIF87a") || cp_starts_with(content, "GIF89a");
}

static cp_span take_palette(cp_reader *in, uint8_t flags)
{
    return cp_take(in, flags & 0x80 ? 6U << (flags & 7) : 0);
}

/* Skips a chain of blocks, and returns everything from `start` to its end. */
static cp_span take_blocks(cp_reader *in, size_t start)
{
    for (uint8_t size; (size = cp_take_byte(in)) && !in->overrun;) cp_take(in, size);
    return cp_slice(in->bytes, start, in->at - start);
}

static gif_frame take_frame(cp_reader *in, cp_span control)
{
    gif_frame frame = {.control = control};
    frame.x = cp_take_le(in, 2);
    frame.y = cp_take_le(in, 2);
    frame.width = cp_take_le(in, 2);
    frame.height = cp_take_le(in, 2);
    const size_t start = in->at;
    take_palette(in, cp_take_byte(in));
    cp_take_byte(in); /* the size of the first codes */
    frame.body = take_blocks(in, start);
    return frame;
}

/* Stops at the first frame that is too many. */
static bool find_frames(cp_ctx *ctx, cp_span content, gif_file *gif, cp_image *image)
{
    cp_reader in = {.bytes = content, .at = 6};
    image->width = cp_take_le(&in, 2);
    image->height = cp_take_le(&in, 2);
    gif->flags = cp_take_byte(&in);
    cp_take(&in, 2);
    gif->palette = take_palette(&in, gif->flags);
    cp_span control = {0};
    for (uint8_t kind; cp_left(&in) && !in.overrun && (kind = cp_take_byte(&in)) != TRAILER;) {
        if (kind == EXTENSION) {
            const uint8_t label = cp_take_byte(&in);
            const cp_span blocks = take_blocks(&in, in.at);
            if (label == GRAPHIC_CONTROL) control = blocks;
        } else if (kind == IMAGE) {
            const gif_frame frame = take_frame(&in, control);
            if (frame.x + frame.width > image->width || frame.y + frame.height > image->height)
                return false;
            CP_PUSH(ctx, gif->frames, frame);
            if (gif->frames.count > CP_MAX_IMAGE_FRAMES) break;
            control = (cp_span){0};
        } else {
            return false;
        }
    }
    image->frame_count = (uint32_t)gif->frames.count;
    return !in.overrun;
}

/* Writes a file that holds this frame alone. */
static void wrap_frame(cp_ctx *ctx, const gif_file *gif, const gif_frame *frame, cp_buf *out)
{
    const uint32_t size = frame->width | frame->height << 16;
    out->size = 0;
    cp_print(ctx, out, "GIF89a");
    cp_put_le(ctx, out, size, 4);
    cp_put_le(ctx, out, gif->flags, 3);
    cp_put_span(ctx, out, gif->palette);
    if (frame->control.size) cp_put_be(ctx, out, EXTENSION << 8 | GRAPHIC_CONTROL, 2);
    cp_put_span(ctx, out, frame->control);
    cp_put_le(ctx, out, IMAGE, 5);
    cp_put_le(ctx, out, size, 4);
    cp_put_span(ctx, out, frame->body);
    cp_put_byte(ctx, out, TRAILER);
}

/* Draws the frame on `shown`, and leaves in `canvas` what the next frame starts from. stb_image
 * leaves clear the pixels that a frame's data lacks, which shows if it has no clear colour. */
static bool draw_frame(cp_span wrapped, const gif_frame *frame, uint32_t flags, size_t stride,
                       uint32_t *canvas, uint32_t *shown)
{
    int width, height;
    uint8_t *rgba =
        stbi_load_from_memory(wrapped.data, (int)wrapped.size, &width, &height, NULL, 4);
    if (!rgba) return false;
    const uint32_t disposal = flags >> 2 & 7;
    bool is_whole = true;
    for (size_t y = 0; y < frame->height; y++)
        for (size_t x = 0; x < frame->width; x++) {
            const size_t at = (frame->y + y) * stride + frame->x + x;
            const uint32_t pixel = cp_pixel_of_rgba(rgba + 4 * (y * frame->width + x));
            is_whole &= !cp_is_clear(pixel) || flags & HAS_CLEAR_COLOR;
            if (!cp_is_clear(pixel)) shown[at] = pixel;
            if (disposal != DISPOSE_RESTORE) canvas[at] = disposal == DISPOSE_CLEAR ? 0 : shown[at];
        }
    stbi_image_free(rgba);
    return is_whole;
}

bool cp_gif_read(cp_ctx *ctx, cp_file file, cp_image *image)
{
    const cp_place place = cp_in(file.path);
    gif_file gif = {0};
    *image = (cp_image){0};
    if (!find_frames(ctx, file.content, &gif, image))
        return cp_error(ctx, place, "this GIF file is damaged or cut short");
    if (image->frame_count > CP_MAX_IMAGE_FRAMES)
        return cp_error(ctx, place, "the animation has more than %d frames", CP_MAX_IMAGE_FRAMES);
    if (!cp_image_allocate(ctx, place, image)) return false;
    image->delays = CP_NEW(ctx, uint32_t, image->frame_count);
    const size_t area = (size_t)image->width * image->height;
    uint32_t *canvas = CP_NEW(ctx, uint32_t, area);
    cp_buf wrapped = {0};
    for (size_t i = 0; i < gif.frames.count; i++) {
        const gif_frame *frame = &gif.frames.at[i];
        cp_reader control = {.bytes = cp_slice(frame->control, 1, 3)};
        const uint32_t flags = cp_take_byte(&control);
        image->delays[i] = cp_take_le(&control, 2) * 10;
        uint32_t *shown = memcpy(image->pixels + i * area, canvas, area * sizeof *canvas);
        wrap_frame(ctx, &gif, frame, &wrapped);
        if (!draw_frame(cp_buf_span(wrapped), frame, flags, image->width, canvas, shown))
            return cp_error(ctx, place, "frame %zu of this GIF file is damaged", i);
    }
    cp_free(canvas);
    return true;
}
