#include "formats/image.h"

#include <stb_image.h>
#include <stdlib.h>

#include "formats/gif.h"
#include "formats/png.h"

static bool is_bmp(cp_span content)
{
    cp_reader in = {.bytes = content};
    cp_take(&in, 14);
    const uint32_t header_size = cp_take_le(&in, 4);
    return cp_starts_with(content, "BM") && header_size >= 12 && header_size <= 124;
}

static bool is_jpeg(cp_span content)
{
    return cp_starts_with(content, "\xff\xd8\xff");
}

bool cp_is_image(cp_span content)
{
    return cp_is_png(content) || cp_is_gif(content) || is_bmp(content) || is_jpeg(content);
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

/* stb_image would fill the rows that a cut file lacks with black. */
static bool holds_all_rows(cp_span bmp, const cp_image *image)
{
    cp_reader in = {.bytes = bmp, .at = 10};
    const uint64_t offset = cp_take_le(&in, 4);
    cp_take(&in, cp_take_le(&in, 4) == 12 ? 6 : 10);
    const uint64_t row_bits = (uint64_t)cp_take_le(&in, 2) * image->width;
    return offset + (row_bits + 31) / 32 * 4 * (image->height - 1) + (row_bits + 7) / 8 <= bmp.size;
}

static bool refuse_bmp(cp_ctx *ctx, cp_place place, const char *reason)
{
    cp_error(ctx, place, "cannot read this BMP file: %s", reason);
    return cp_help(ctx, "save it again without compression, or as PNG");
}

static bool read_bmp(cp_ctx *ctx, cp_file file, cp_image *image)
{
    const cp_place place = cp_in(file.path);
    const int size = (int)file.content.size;
    int width, height;
    if (!stbi_info_from_memory(file.content.data, size, &width, &height, NULL))
        return refuse_bmp(ctx, place, "its header is damaged, or it is compressed");
    *image = (cp_image){(uint32_t)width, (uint32_t)llabs(height), .frame_count = 1};
    if (!cp_image_allocate(ctx, place, image)) return false;
    if (!holds_all_rows(file.content, image)) return refuse_bmp(ctx, place, "it ends too soon");
    uint8_t *rgba = stbi_load_from_memory(file.content.data, size, &width, &height, NULL, 4);
    if (!rgba) return refuse_bmp(ctx, place, stbi_failure_reason());
    for (size_t i = 0; i < (size_t)image->width * image->height; i++)
        image->pixels[i] = cp_pixel_of_rgba(rgba + 4 * i);
    stbi_image_free(rgba);
    return true;
}

bool cp_image_read(cp_ctx *ctx, cp_file file, cp_image *image)
{
    if (cp_is_png(file.content)) return cp_png_read(ctx, file, image);
    if (cp_is_gif(file.content)) return cp_gif_read(ctx, file, image);
    if (is_bmp(file.content)) return read_bmp(ctx, file, image);
    if (!is_jpeg(file.content))
        return cp_error(ctx, cp_in(file.path), "this is not a PNG, GIF or BMP file");
    cp_error(ctx, cp_in(file.path), "this is a JPEG file, which does not keep pixels exactly");
    return cp_help(ctx, "save the original as PNG");
}
