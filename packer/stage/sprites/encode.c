/* Turns a sheet's cells into sprites, once their colours have pens. */
#include "packer/stage/graphics/shape.h"
#include "packer/stage/sprites/pens.h"

enum { BLANK_COLOR = 1 };

static uint8_t first_color(unsigned mask, uint8_t otherwise)
{
    return mask ? cp_first_color(mask) : otherwise;
}

static cp_sprite encode_hires(const cp_sheet *sheet, const uint8_t *pixels, uint8_t color)
{
    cp_sprite sprite = {.attribute = color | cp_cast_expansion(sheet->cast)};
    for (uint32_t i = 0; i < sizeof(cp_sprite_pixels); i++)
        if (cp_sheet_ink(sheet, pixels[i]) == color)
            cp_sprite_plot(&sprite, i % CP_SPRITE_WIDTH, i / CP_SPRITE_WIDTH, CP_PEN_OWN);
    return sprite;
}

static cp_sprite encode_multicolor(const cp_sheet *sheet, const cp_sheet_cell *cell,
                                   uint8_t overlay, uint8_t own)
{
    const uint8_t *shared = sheet->cast->shared;
    cp_sprite sprite = {.attribute = own | CP_SPRITE_MULTICOLOR | cp_cast_expansion(sheet->cast)};
    for (uint32_t y = 0; y < CP_SPRITE_HEIGHT; y++)
        for (uint32_t x = 0; x < CP_SPRITE_WIDTH; x += 2) {
            const int color = cp_sheet_pair_color(sheet, &cell->pixels[y][x], overlay);
            const cp_pen pen = color == CP_CLEAR    ? CP_PEN_CLEAR
                               : color == shared[0] ? CP_PEN_SHARED_1
                               : color == shared[1] ? CP_PEN_SHARED_2
                                                    : CP_PEN_OWN;
            cp_sprite_plot(&sprite, x, y, pen);
        }
    return sprite;
}

/* `own` is the colour for a sprite that shows none of its own. */
static cp_part encode_cell(const cp_sheet *sheet, const cp_sheet_cell *cell, uint8_t own)
{
    const uint8_t *shared = sheet->cast->shared, *pixels = (const uint8_t *)cell->pixels;
    const cp_layering *way = cp_sheet_way(sheet, cell, shared);
    cp_part part = {0};
    if (cp_sheet_as_multicolor(sheet, way, shared))
        part.base = encode_multicolor(sheet, cell, way->overlay,
                                      first_color(cp_own_colors(way, shared), own));
    else
        part.base = encode_hires(sheet, pixels, first_color(way->rest, own));
    if (sheet->top_path) pixels = (const uint8_t *)cell->top;
    const uint8_t overlay =
        sheet->top_path ? first_color(cp_sheet_colors(sheet, pixels), CP_CLEAR) : way->overlay;
    if (overlay == CP_CLEAR) return part;
    part.overlay = encode_hires(sheet, pixels, overlay);
    part.has_overlay = true;
    return part;
}

void cp_sheet_encode(cp_ctx *ctx, const cp_sheet *sheet)
{
    uint8_t own = (uint8_t)cp_get_number(&sheet->cast->request->settings, "color", BLANK_COLOR);
    CP_EACH (cell, sheet->cells) {
        const cp_part part = encode_cell(sheet, cell, own);
        own = part.base.attribute & CP_SPRITE_COLOR;
        CP_PUSH(ctx, sheet->cast->parts, part);
    }
}
