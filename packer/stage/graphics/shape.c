#include "packer/stage/graphics/shape.h"

cp_shape cp_shape_of(const cp_cell *cell)
{
    cp_shape shape = {0};
    for (size_t i = 0; i < CP_CELL_PIXELS; i++)
        shape.mask[cell->pixel[i]] |= UINT64_C(1) << (CP_CELL_PIXELS - 1 - i);
    for (unsigned color = 0; color < CP_COLORS; color++) {
        const uint64_t mask = shape.mask[color];
        if (mask) shape.colors |= 1U << color;
        if ((mask ^ mask >> 1) & CP_LOW_BITS) shape.split |= 1U << color;
    }
    return shape;
}

uint64_t cp_shape_mask(const cp_shape *shape, const cp_scheme *scheme, uint8_t color)
{
    return shape->mask[color] | (color == scheme->color[0] ? shape->mask[CP_CLEAR] : 0);
}

uint32_t cp_shape_colors(const cp_shape *shape, const cp_scheme *scheme)
{
    return shape->colors | (shape->mask[CP_CLEAR] ? 1U << scheme->color[0] : 0);
}

uint32_t cp_scheme_colors(const cp_scheme *scheme)
{
    uint32_t colors = 0;
    for (size_t i = cp_scheme_size(scheme->mode); i--;) colors |= 1U << scheme->color[i];
    return colors;
}

bool cp_shape_fits(const cp_shape *shape, const cp_scheme *scheme)
{
    const uint32_t colors = cp_shape_colors(shape, scheme), background = 1U << scheme->color[0];
    const uint32_t own = colors & ~cp_scheme_colors(scheme);
    const bool is_wide = !(shape->split & ~background);
    switch (scheme->mode) {
    case CP_MODE_KOALA: return is_wide && cp_count_colors(own) <= 3;
    case CP_MODE_HIRES: return cp_count_colors(colors) <= 2;
    case CP_MODE_CHARS_HIRES: return cp_count_colors(own) <= 1;
    case CP_MODE_CHARS_ECM: return cp_count_colors(colors) <= 2 && cp_count_colors(own) <= 1;
    default: {
        const uint32_t ink = is_wide ? own : colors & ~background;
        return cp_count_colors(ink) <= 1 && ink <= CP_OWN_COLORS;
    }
    }
}

void cp_glyph_write(uint8_t *bytes, uint64_t glyph)
{
    for (size_t row = CP_GLYPH_BYTES; row--; glyph >>= 8) bytes[row] = (uint8_t)glyph;
}
