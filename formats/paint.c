#include "formats/paint.h"

enum { KOALA_ADDRESS = 0x6000, ART_STUDIO_ADDRESS = 0x2000, ART_STUDIO_SPARE = 6 };

/* Offsets in the file; 0 for what it lacks. */
static const struct {
    size_t least_size, most_size;
    size_t bitmap, color, background, border;
} layouts[] = {
    {10002, 10007, 2, 9002, 10002, 0},   /* Koala; some lack the last byte, some have spare ones */
    {10001, 10001, 0, 9000, 10000, 0},   /* the same without a load address */
    {10018, 10018, 2, 9018, 9003, 9002}, /* Advanced Art Studio */
    {9002, 9009, 2, 0, 0, 9002},         /* Art Studio */
};

static uint8_t color_at(cp_span content, size_t offset)
{
    return offset && offset < content.size ? content.data[offset] & 15 : 0;
}

bool cp_paint_parse(cp_ctx *ctx, cp_span content, cp_painting *painting)
{
    for (size_t i = 0; i < CP_COUNT(layouts); i++) {
        if (content.size < layouts[i].least_size || content.size > layouts[i].most_size) continue;
        cp_reader in = {content, layouts[i].bitmap};
        const size_t border = layouts[i].border ? layouts[i].border : layouts[i].background;
        *painting = (cp_painting){
            .multicolor = layouts[i].color,
            .background = color_at(content, layouts[i].background),
            .border = color_at(content, border),
        };
        painting->bitmap = cp_copy(ctx, cp_take(&in, CP_PAINT_BITMAP_SIZE));
        painting->screen = cp_copy(ctx, cp_take(&in, CP_PAINT_CELLS));
        painting->color = CP_NEW(ctx, uint8_t, CP_PAINT_CELLS);
        for (size_t cell = 0; painting->multicolor && cell < CP_PAINT_CELLS; cell++)
            painting->color[cell] = color_at(content, layouts[i].color + cell);
        return true;
    }
    return false;
}

cp_span cp_paint_write(cp_ctx *ctx, const cp_painting *painting)
{
    cp_buf out = {0};
    cp_put_le(ctx, &out, painting->multicolor ? KOALA_ADDRESS : ART_STUDIO_ADDRESS, 2);
    cp_put(ctx, &out, painting->bitmap, CP_PAINT_BITMAP_SIZE);
    cp_put(ctx, &out, painting->screen, CP_PAINT_CELLS);
    if (painting->multicolor) {
        cp_put(ctx, &out, painting->color, CP_PAINT_CELLS);
        cp_put_byte(ctx, &out, painting->background);
    } else {
        cp_put_le(ctx, &out, painting->border, 1 + ART_STUDIO_SPARE);
    }
    return cp_buf_span(out);
}
