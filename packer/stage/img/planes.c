#include "packer/stage/img/planes.h"

#include <string.h>

#include "packer/stage/graphics/glyphs.h"

cp_planes cp_planes_new(cp_ctx *ctx, cp_scheme scheme, uint32_t columns, uint32_t rows)
{
    const size_t count = (size_t)columns * rows;
    cp_planes planes = {scheme, columns, rows};
    planes.screen = CP_NEW(ctx, uint8_t, count);
    planes.color = CP_NEW(ctx, uint8_t, count);
    if (cp_is_bitmap_mode(scheme.mode)) planes.bitmap = cp_alloc(ctx, count, CP_GLYPH_BYTES);
    return planes;
}

static const uint8_t *bits_of(const cp_planes *planes, size_t cell)
{
    if (planes->bitmap) return planes->bitmap + cell * CP_GLYPH_BYTES;
    const size_t code = planes->screen[cell] % cp_code_count(planes->scheme.mode);
    return planes->charset.data + (code - planes->first_code) * CP_GLYPH_BYTES;
}

cp_picture cp_planes_draw(cp_ctx *ctx, const cp_planes *planes, const cp_palette *palette)
{
    cp_picture picture =
        cp_picture_new(ctx, palette, planes->columns * CP_CELL_SIDE, planes->rows * CP_CELL_SIDE);
    for (uint32_t i = 0; i < cp_cell_count(planes); i++) {
        const cp_cell cell =
            cp_cell_draw(&planes->scheme, bits_of(planes, i), planes->screen[i], planes->color[i]);
        cp_cell_put(&picture, i % planes->columns * CP_CELL_SIDE,
                    i / planes->columns * CP_CELL_SIDE, &cell);
    }
    return picture;
}

static void clear_characters(cp_ctx *ctx, cp_planes *planes)
{
    const cp_shape blank = {.mask[CP_CLEAR] = UINT64_MAX};
    cp_coding coding = {0};
    size_t at = 0;
    for (; at < planes->charset.size; at += CP_GLYPH_BYTES) {
        coding = cp_coding_with(&blank, &planes->scheme, cp_glyph_read(planes->charset.data + at));
        if (coding.found) break;
    }
    size_t code = planes->first_code + at / CP_GLYPH_BYTES;
    if (!coding.found && code < cp_code_count(planes->scheme.mode)) {
        cp_buf longer = {0};
        cp_put_span(ctx, &longer, planes->charset);
        cp_fill(ctx, &longer, 0, CP_GLYPH_BYTES);
        planes->charset = cp_buf_span(longer);
    } else if (!coding.found) {
        code = planes->first_code;
    }
    memset(planes->screen, (int)code + coding.bank * CP_ECM_GLYPHS, CP_SCREEN_CELLS);
    memset(planes->color, coding.color, CP_SCREEN_CELLS);
}

cp_planes cp_planes_on_screen(cp_ctx *ctx, const cp_planes *planes)
{
    if (cp_is_full_screen(planes)) return *planes;
    cp_planes shown = cp_planes_new(ctx, planes->scheme, CP_SCREEN_COLUMNS, CP_SCREEN_ROWS);
    shown.charset = planes->charset;
    shown.first_code = planes->first_code;
    if (shown.bitmap)
        memset(shown.screen, planes->scheme.color[0], CP_SCREEN_CELLS);
    else
        clear_characters(ctx, &shown);
    const size_t columns = CP_MIN(planes->columns, shown.columns);
    for (size_t row = 0; row < CP_MIN(planes->rows, shown.rows); row++) {
        const size_t from = row * planes->columns, to = row * shown.columns;
        memcpy(shown.screen + to, planes->screen + from, columns);
        memcpy(shown.color + to, planes->color + from, columns);
        if (shown.bitmap)
            memcpy(shown.bitmap + to * CP_GLYPH_BYTES, planes->bitmap + from * CP_GLYPH_BYTES,
                   columns * CP_GLYPH_BYTES);
    }
    return shown;
}
