#include "formats/bmp.h"

#include <stb_image.h>
#include <stdlib.h>

enum { FILE_HEADER = 14, OS2_HEADER = 12, LARGEST_HEADER = 124 };

bool cp_is_bmp(cp_span content)
{
    cp_reader in = {.bytes = content};
    cp_take(&in, FILE_HEADER);
    const uint32_t header_size = cp_take_le(&in, 4);
    return cp_starts_with(content, "BM") && header_size >= OS2_HEADER &&
           header_size <= LARGEST_HEADER;
}

typedef struct {
    uint64_t offset, stride; /* of the rows */
    uint64_t bits, palette_size;
} layout;

static layout layout_of(cp_span bmp, const cp_image *image)
{
    cp_reader in = {.bytes = bmp, .at = 10};
    const uint64_t offset = cp_take_le(&in, 4), header_size = cp_take_le(&in, 4);
    const bool is_os2 = header_size == OS2_HEADER;
    cp_take(&in, is_os2 ? 6 : 10);
    const uint64_t bits = cp_take_le(&in, 2);
    /* As stb_image counts it, which misses the last four colours of an OS/2 file. */
    const uint64_t headers = FILE_HEADER + (is_os2 ? 2 * OS2_HEADER : header_size);
    return (layout){offset, (bits * image->width + 31) / 32 * 4, bits,
                    (offset - CP_MIN(offset, headers)) / (is_os2 ? 3 : 4)};
}

/* stb_image would fill the rows that a cut file lacks with black. */
static bool holds_all_rows(cp_span bmp, layout l, const cp_image *image)
{
    return l.offset + l.stride * (image->height - 1) + (l.bits * image->width + 7) / 8 <= bmp.size;
}

/* stb_image would take a colour past the palette's end from memory that it never set. */
static bool holds_all_colors(cp_span bmp, layout l, const cp_image *image)
{
    if ((l.bits != 1 && l.bits != 4 && l.bits != 8) || l.palette_size >> l.bits) return true;
    for (size_t y = 0; y < image->height; y++)
        for (size_t bit = 0; bit < image->width * l.bits; bit += l.bits) {
            const uint8_t rest = (uint8_t)(bmp.data[l.offset + y * l.stride + bit / 8] << bit % 8);
            if ((uint64_t)rest >> (8 - l.bits) >= l.palette_size) return false;
        }
    return true;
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
    const layout rows = layout_of(file.content, image);
    if (!holds_all_rows(file.content, rows, image)) return refuse(ctx, place, "it ends too soon");
    if (!holds_all_colors(file.content, rows, image))
        return refuse(ctx, place, "its palette is too short, or in OS/2's form");
    uint8_t *rgba = stbi_load_from_memory(file.content.data, size, &width, &height, NULL, 4);
    if (!rgba) return refuse(ctx, place, stbi_failure_reason());
    for (size_t i = 0; i < (size_t)image->width * image->height; i++)
        image->pixels[i] = cp_pixel_of_rgba(rgba + 4 * i);
    stbi_image_free(rgba);
    return true;
}
