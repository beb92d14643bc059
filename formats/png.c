#include "formats/png.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

/* libpng inflates whatever follows the last pixel, at up to a thousand bytes for one. */
enum { MAX_SURPLUS = 32 << 10 };

typedef struct {
    cp_ctx *ctx;
    cp_place place;
    cp_reader in;
    size_t pixels_left;
    size_t end; /* of what may be read */
} png_source;

bool cp_is_png(cp_span content)
{
    return cp_starts_with(content, "\x89PNG");
}

static void on_error(png_structp png, png_const_charp text)
{
    const png_source *source = png_get_error_ptr(png);
    cp_error(source->ctx, source->place, "this PNG file is damaged: %s", text);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp text)
{
    (void)png;
    (void)text;
}

static void on_read(png_structp png, png_bytep data, size_t size)
{
    png_source *source = png_get_io_ptr(png);
    const cp_span bytes = cp_take(&source->in, size);
    if (source->in.overrun) png_error(png, "it ends too soon");
    if (source->in.at > source->end) png_error(png, "it holds more pixels than its header says");
    if (size) memcpy(data, bytes.data, size);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libpng's type
static void on_row(png_structp png, png_row_infop row, png_bytep data)
{
    (void)data;
    png_source *source = png_get_io_ptr(png);
    source->pixels_left -= row->width;
    if (!source->pixels_left) source->end = source->in.at + MAX_SURPLUS;
}

/* libpng would read an APNG file as one picture. */
static bool is_animated(cp_span content)
{
    for (cp_reader in = {.bytes = cp_slice(content, 8, content.size)}; !in.overrun;) {
        const size_t size = cp_take_be(&in, 4);
        const cp_span type = cp_take(&in, 4);
        if (cp_starts_with(type, "IDAT")) break;
        if (cp_starts_with(type, "acTL")) return cp_take_be(&in, 4) > 1;
        cp_take(&in, size + 4);
    }
    return false;
}

/* libpng's simplified reader is no use here: it would apply the file's gamma. */
static bool read_pixels(png_structp png, png_infop info, png_source *source, cp_image *image)
{
    png_set_read_fn(png, source, on_read);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    *image = (cp_image){png_get_image_width(png, info), png_get_image_height(png, info), 1};
    if (!cp_image_allocate(source->ctx, source->place, image)) return false;
    source->pixels_left = (size_t)image->width * image->height;
    png_set_read_user_transform_fn(png, on_row);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < image->height; y++)
            png_read_row(png, (png_bytep)(image->pixels + y * image->width), NULL);
    for (size_t i = 0; i < (size_t)image->width * image->height; i++)
        image->pixels[i] = cp_pixel_of_rgba((const uint8_t *)&image->pixels[i]);
    return true;
}

static bool read_or_catch(png_structp png, png_infop info, png_source *source, cp_image *image)
{
    if (setjmp(png_jmpbuf(png))) return false;
    return read_pixels(png, info, source, image);
}

bool cp_png_read(cp_ctx *ctx, cp_file file, cp_image *image)
{
    png_source source = {ctx, cp_in(file.path), {.bytes = file.content}, .end = SIZE_MAX};
    if (is_animated(file.content)) {
        cp_error(ctx, source.place, "this is an animated PNG file");
        return cp_help(ctx, "export it as a GIF, or its frames as one sheet");
    }
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    if (!info) abort(); /* out of memory, as in cp_alloc */
    const bool done = read_or_catch(png, info, &source, image);
    png_destroy_read_struct(&png, &info, NULL);
    return done;
}

cp_span cp_png_write(cp_ctx *ctx, const cp_picture *picture)
{
    return cp_png_write_marked(ctx, picture, 0);
}

cp_span cp_png_write_marked(cp_ctx *ctx, const cp_picture *picture, uint32_t mark)
{
    uint8_t palette[CP_COLORS + 1][4];
    for (size_t i = 0; i <= CP_COLORS; i++) {
        const uint32_t pixel = i < CP_COLORS ? 0xff000000 | picture->rgb[i] : mark;
        for (size_t channel = 0; channel < 3; channel++)
            palette[i][channel] = (uint8_t)(pixel >> (16 - 8 * channel));
        palette[i][3] = (uint8_t)(pixel >> 24);
    }
    const size_t area = (size_t)picture->width * picture->height;
    png_image png = {
        .version = PNG_IMAGE_VERSION,
        .width = picture->width,
        .height = picture->height,
        .format = PNG_FORMAT_RGBA_COLORMAP,
        .colormap_entries = memchr(picture->pixels, CP_COLORS, area) ? CP_COLORS + 1 : CP_COLORS,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *bytes = CP_NEW(ctx, uint8_t, size);
    if (!png_image_write_to_memory(&png, bytes, &size, 0, picture->pixels, 0, palette))
        abort(); /* out of memory, as in cp_alloc */
    return (cp_span){bytes, size};
}
