#include "formats/image.h"

#include "formats/bmp.h"
#include "formats/gif.h"
#include "formats/png.h"

/* What artists save, and no reader here takes. */
static const struct {
    const char *name;
    size_t offset;
    const char *magic;
} other_formats[] = {
    {"a JPEG", 0, "\xff\xd8\xff"},
    {"a WebP", 8, "WEBPVP8"},
    {"a Photoshop", 0, "8BPS"},
    {"a GIMP", 0, "gimp xcf"},
    {"a Krita", 38, "application/x-krita"},
    {"an IFF", 8, "ILBM"},
    {"an IFF", 8, "PBM "},
    {"a QOI", 0, "qoif"},
};

static const char *other_format(cp_span content)
{
    enum { ASEPRITE_MAGIC = 0xa5e0 };
    for (size_t i = 0; i < CP_COUNT(other_formats); i++)
        if (cp_starts_with(cp_slice(content, other_formats[i].offset, content.size),
                           other_formats[i].magic))
            return other_formats[i].name;
    cp_reader in = {.bytes = content};
    const bool states_size = cp_take_le(&in, 4) == content.size;
    return states_size && cp_take_le(&in, 2) == ASEPRITE_MAGIC ? "an Aseprite" : NULL;
}

bool cp_is_image(cp_span content)
{
    return cp_is_png(content) || cp_is_gif(content) || cp_is_bmp(content) || other_format(content);
}

bool cp_image_allocate(cp_ctx *ctx, cp_place place, cp_image *image)
{
    const uint64_t area = (uint64_t)image->width * image->height;
    if (!area || !image->frame_count) return cp_error(ctx, place, "the picture has no pixels");
    if (image->width > CP_MAX_IMAGE_SIDE || image->height > CP_MAX_IMAGE_SIDE ||
        area * image->frame_count > CP_MAX_IMAGE_PIXELS) {
        cp_error(ctx, place, "the picture is too large: %ux%u pixels in %u frame%s", image->width,
                 image->height, image->frame_count, image->frame_count == 1 ? "" : "s");
        return cp_note(ctx, "the limits are %d pixels a side and %d in all", CP_MAX_IMAGE_SIDE,
                       CP_MAX_IMAGE_PIXELS);
    }
    image->pixels = CP_NEW(ctx, uint32_t, area * image->frame_count);
    return true;
}

bool cp_image_read(cp_ctx *ctx, cp_file file, cp_image *image)
{
    if (cp_is_png(file.content)) return cp_png_read(ctx, file, image);
    if (cp_is_gif(file.content)) return cp_gif_read(ctx, file, image);
    if (cp_is_bmp(file.content)) return cp_bmp_read(ctx, file, image);
    const char *format = other_format(file.content);
    if (!format) return cp_error(ctx, cp_in(file.path), "this is not a PNG, GIF or BMP file");
    cp_error(ctx, cp_in(file.path), "this is %s file, not a PNG, GIF or BMP one", format);
    return cp_help(ctx, "export the original as PNG");
}
