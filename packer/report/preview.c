#include "packer/report/preview.h"

#include "formats/png.h"

enum { PLOT_WIDTH = 256, PLOT_HEIGHT = 64, ZOOM_BELOW = 160 };

/* Position runs to the right and value upwards; where bytes crowd, the dot is brighter. */
static cp_picture plot(cp_ctx *ctx, cp_span bytes)
{
    cp_picture picture = {
        PLOT_WIDTH, PLOT_HEIGHT, CP_NEW(ctx, uint8_t, PLOT_WIDTH * PLOT_HEIGHT), {0x181820}};
    for (uint32_t i = 1; i < CP_COLORS; i++) picture.rgb[i] = 0x6080c0 + 0x0a0804 * i;
    for (size_t i = 0; i < bytes.size; i++) {
        const size_t y = (size_t)(255 - bytes.data[i]) * PLOT_HEIGHT / 256;
        uint8_t *dot = &picture.pixels[y * PLOT_WIDTH + i * PLOT_WIDTH / bytes.size];
        if (*dot < CP_COLORS - 1) ++*dot;
    }
    return picture;
}

static void print_base64(cp_ctx *ctx, cp_buf *out, cp_span bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (cp_reader in = {.bytes = bytes}; cp_left(&in);) {
        const size_t count = CP_MIN(cp_left(&in), 3);
        const uint32_t group = cp_take_be(&in, count) << 8 * (3 - count);
        for (size_t i = 0; i < 4; i++)
            cp_put_byte(ctx, out, i > count ? '=' : (uint8_t)digits[group >> (18 - 6 * i) & 63]);
    }
}

uint32_t cp_print_preview_url(cp_ctx *ctx, cp_buf *out, const cp_asset *asset)
{
    cp_ctx *scratch = cp_ctx_new();
    cp_picture picture = asset->preview;
    if (!picture.pixels)
        picture = plot(scratch, asset->planes.count ? asset->planes.at[0].bytes : (cp_span){0});
    cp_print(ctx, out, "data:image/png;base64,");
    print_base64(ctx, out, cp_png_write(scratch, &picture));
    cp_ctx_free(scratch);
    return picture.width * (picture.width < ZOOM_BELOW ? 2 : 1);
}
