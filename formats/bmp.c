#include "formats/bmp.h"

#include <stb_image.h>
#include <stdlib.h>

bool cp_is_bmp(cp_span content)
{
    cp_reader in = {.bytes = content};
    cp_take(&in, 14);
    const uint32_t header_size = cp_take_le(&in, 4);
    return cp_starts_with(content, "BM") && header_size >= 12 && header_size <= 124;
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

static bool refuse(cp_ctx *ctx, cp_place place, const char *reason)
{
    cp_error(ctx, place, "cannot read this BMP file: %s", reason);
    return cp_help(ctx, "save it again without compression, or as PNG");
}

bool cp_bmp_read(cp_ctx *ctx, cp_file file, cp_image *image)
{
    const cp_place place = cp_in(file.path);
    const int size = (int)file.content.size;
    int width, height;
    if (!stbi_info_from_memory(file.content.data, size, &width, &height, NULL))
        return refuse(ctx, place, "its header is damaged, or it is compressed");
    *image = (cp_image){(uint32_t)width, (uint32_t)llabs(height), .frame_count = 1};
    if (!cp_image_allocate(ctx, place, image)) return false;
    if (!holds_all_rows(file.content, image)) return refuse(ctx, place, "it ends too soon");
    uint8_t *rgba = stbi_load_from_memory(file.content.data, size, &width, &height, NULL, 4);
    if (!rgba) return refuse(ctx, place, stbi_failure_reason());
    for (size_t i = 0; i < (size_t)image->width * image->height; i++)
        image->pixels[i] = cp_pixel_of_rgba(rgba + 4 * i);
    stbi_image_free(rgba);
    return true;
}
