#include "packer/stage/graphics/cell.h"

#include <string.h>

const char *const cp_mode_names[CP_MODE_COUNT + 1] = {
    "koala", "hires", "chars-hires", "chars-mc", "chars-ecm", NULL,
};

static const struct {
    uint8_t colors, d011, d016;
} modes[CP_MODE_COUNT] = {
    [CP_MODE_KOALA] = {1, 0x3b, 0x18},       [CP_MODE_HIRES] = {0, 0x3b, 0x08},
    [CP_MODE_CHARS_HIRES] = {1, 0x1b, 0x08}, [CP_MODE_CHARS_MC] = {3, 0x1b, 0x18},
    [CP_MODE_CHARS_ECM] = {4, 0x5b, 0x08},
};

size_t cp_scheme_size(cp_mode mode)
{
    return modes[mode].colors;
}

cp_cell cp_cell_get(const cp_picture *picture, uint32_t x, uint32_t y)
{
    cp_cell cell;
    for (size_t row = 0; row < CP_CELL_SIDE; row++)
        memcpy(cell.pixel + row * CP_CELL_SIDE, picture->pixels + (y + row) * picture->width + x,
               CP_CELL_SIDE);
    return cell;
}

void cp_cell_put(cp_picture *picture, uint32_t x, uint32_t y, const cp_cell *cell)
{
    for (size_t row = 0; row < CP_CELL_SIDE; row++)
        memcpy(picture->pixels + (y + row) * picture->width + x, cell->pixel + row * CP_CELL_SIDE,
               CP_CELL_SIDE);
}

static cp_cell draw_hires(const uint8_t *bits, uint8_t paper, uint8_t ink)
{
    cp_cell cell;
    for (size_t i = 0; i < CP_CELL_PIXELS; i++)
        cell.pixel[i] = bits[i / 8] >> (7 - i % 8) & 1 ? ink : paper;
    return cell;
}

static cp_cell draw_multicolor(const uint8_t *bits, const uint8_t pens[4])
{
    cp_cell cell;
    for (size_t i = 0; i < CP_CELL_PIXELS; i++) cell.pixel[i] = pens[bits[i / 8] >> (~i & 6) & 3];
    return cell;
}

cp_cell cp_cell_draw(const cp_scheme *scheme, const uint8_t *bits, uint8_t screen, uint8_t color)
{
    const uint8_t *shared = scheme->color, high = screen >> 4, low = screen & 15, own = color & 15;
    switch (scheme->mode) {
    case CP_MODE_KOALA: return draw_multicolor(bits, (uint8_t[]){shared[0], high, low, own});
    case CP_MODE_HIRES: return draw_hires(bits, low, high);
    case CP_MODE_CHARS_ECM: return draw_hires(bits, shared[screen / CP_ECM_GLYPHS], own);
    default:
        if (scheme->mode == CP_MODE_CHARS_MC && own & CP_MULTICOLOR_BIT)
            return draw_multicolor(bits, (uint8_t[]){shared[0], shared[1], shared[2], own & 7});
        return draw_hires(bits, shared[0], own);
    }
}

void cp_scheme_report(cp_ctx *ctx, const cp_scheme *scheme, cp_asset *asset)
{
    const size_t size = cp_scheme_size(scheme->mode);
    json_object_set_new(asset->meta, "mode", json_string(cp_mode_names[scheme->mode]));
    cp_asset_constant(ctx, asset, "d011", modes[scheme->mode].d011);
    cp_asset_constant(ctx, asset, "d016", modes[scheme->mode].d016);
    if (size) cp_asset_figure(ctx, asset, "background", scheme->color[0]);
    if (cp_is_bitmap_mode(scheme->mode)) return;
    json_t *shared = json_array();
    for (size_t i = 1; i < size; i++) {
        json_array_append_new(shared, json_integer(scheme->color[i]));
        cp_asset_constant(ctx, asset, cp_format(ctx, "d02%zu", i + 1), scheme->color[i]);
    }
    json_object_set_new(asset->meta, "shared_colors", shared);
}
