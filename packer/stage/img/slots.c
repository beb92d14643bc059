#include "packer/stage/img/slots.h"

#include <string.h>

typedef struct {
    uint64_t pen; /* the slot's bit pattern, in every pixel */
    uint8_t plane, shift;
} slot;

static const slot hires_slots[] = {{0, CP_SCREEN_PLANE, 0}, {UINT64_MAX, CP_SCREEN_PLANE, 4}};
static const slot koala_slots[] = {
    {CP_LOW_BITS, CP_SCREEN_PLANE, 4},
    {~CP_LOW_BITS, CP_SCREEN_PLANE, 0},
    {UINT64_MAX, CP_COLOR_PLANE, 0},
};
/* The slots of the first, second and third colour. Fewer colours need only the first few rows. */
static const uint8_t orders[][CP_MAX_SLOTS] = {{0, 1, 2}, {1, 0, 2}, {2, 0, 1},
                                               {0, 2, 1}, {1, 2, 0}, {2, 1, 0}};

uint32_t cp_slot_colors(const cp_shape *shape, const cp_scheme *scheme)
{
    return cp_shape_colors(shape, scheme) & ~cp_scheme_colors(scheme);
}

/* Lists them in the order in which they appear, and returns their number. */
static size_t list_colors(const cp_shape *shape, const cp_scheme *scheme, uint8_t *colors)
{
    size_t count = 0;
    for (uint32_t rest = cp_slot_colors(shape, scheme); rest; rest &= rest - 1) {
        const uint64_t mask = cp_shape_mask(shape, scheme, cp_first_color(rest));
        size_t at = count++;
        for (; at && cp_shape_mask(shape, scheme, colors[at - 1]) < mask; at--)
            colors[at] = colors[at - 1];
        colors[at] = cp_first_color(rest);
    }
    return count;
}

cp_deals cp_list_deals(const cp_shape *shape, const cp_scheme *scheme)
{
    uint8_t colors[CP_MAX_SLOTS];
    const size_t count = list_colors(shape, scheme, colors);
    const bool is_hires = scheme->mode == CP_MODE_HIRES;
    cp_deals deals = {.count = is_hires ? 2 : count > 1 ? CP_MAX_DEALS : count ? CP_MAX_SLOTS : 1};
    for (size_t order = 0; order < deals.count; order++) {
        cp_deal *deal = &deals.at[order];
        uint64_t bits = 0;
        memset(deal->color, CP_COLORS, sizeof deal->color);
        for (size_t i = 0; i < CP_MIN(count, CP_MAX_SLOTS); i++) {
            const slot *to = &(is_hires ? hires_slots : koala_slots)[orders[order][i]];
            bits |= cp_shape_mask(shape, scheme, colors[i]) & to->pen;
            deal->value[to->plane] |= (uint8_t)(colors[i] << to->shift);
            deal->mask[to->plane] |= (uint8_t)(15 << to->shift);
            deal->color[orders[order][i]] = colors[i];
        }
        cp_glyph_write(deal->bits, bits);
    }
    return deals;
}
