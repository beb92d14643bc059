#include "packer/stage/img/slots.h"

enum { MAX_SLOTS = 3 };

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
static const uint8_t orders[][MAX_SLOTS] = {{0, 1, 2}, {1, 0, 2}, {2, 0, 1},
                                            {0, 2, 1}, {1, 2, 0}, {2, 1, 0}};

static void deal_colors(const cp_shape *shape, const cp_scheme *scheme, uint32_t set, cp_deals *out)
{
    uint8_t colors[MAX_SLOTS];
    uint64_t masks[MAX_SLOTS];
    size_t count = 0;
    for (; set; set &= set - 1) {
        const uint64_t mask = cp_shape_mask(shape, scheme, cp_first_color(set));
        size_t at = count++;
        for (; at && masks[at - 1] < mask; at--) {
            masks[at] = masks[at - 1];
            colors[at] = colors[at - 1];
        }
        masks[at] = mask;
        colors[at] = cp_first_color(set);
    }
    const bool is_hires = scheme->mode == CP_MODE_HIRES;
    const size_t koala_orders[] = {1, 3, 6, 6}, order_count = is_hires ? 2 : koala_orders[count];
    for (size_t order = 0; order < order_count; order++) {
        cp_deal *deal = &out->at[out->count++];
        uint64_t bits = 0;
        for (size_t i = 0; i < count; i++) {
            const slot *to = &(is_hires ? hires_slots : koala_slots)[orders[order][i]];
            bits |= masks[i] & to->pen;
            deal->value[to->plane] |= (uint8_t)(colors[i] << to->shift);
            deal->mask[to->plane] |= (uint8_t)(15 << to->shift);
        }
        cp_glyph_write(deal->bits, bits);
    }
}

cp_deals cp_list_deals(const cp_shape *shape, const cp_scheme *scheme)
{
    cp_deals deals = {0};
    const uint32_t all = cp_shape_colors(shape, scheme), own = all & ~cp_scheme_colors(scheme);
    deal_colors(shape, scheme, own, &deals);
    /* The background can go through a spare slot too. */
    if (all != own && cp_count_colors(all) <= MAX_SLOTS && tune[0]) deal_colors(shape, scheme, all, &deals);
    return deals;
}
