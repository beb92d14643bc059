/* slots.h: the ways in which a bitmap cell's colours can be dealt out to its slots. */
#ifndef CP_SLOTS_H
#define CP_SLOTS_H

#include "packer/stage/graphics/shape.h"

enum { CP_SCREEN_PLANE, CP_COLOR_PLANE, CP_SLOT_PLANES, CP_MAX_SLOTS = 3, CP_MAX_DEALS = 6 };

typedef struct {
    uint8_t bits[CP_GLYPH_BYTES];
    uint8_t value[CP_SLOT_PLANES]; /* the cell's screen and colour bytes */
    uint8_t mask[CP_SLOT_PLANES];  /* the bits of them that show; the others are 0 */
    uint8_t color[CP_MAX_SLOTS];   /* the same by slot; CP_COLORS in a free one */
} cp_deal;

typedef struct {
    cp_deal at[CP_MAX_DEALS];
    uint8_t count;
} cp_deals;

static inline size_t cp_slot_count(cp_mode mode)
{
    return mode == CP_MODE_HIRES ? 2 : CP_MAX_SLOTS;
}

/* The colours that need a slot. */
uint32_t cp_slot_colors(const cp_shape *shape, const cp_scheme *scheme);
/* The shape must fit the scheme. The first deal gives out the pens in the order in which the
 * colours appear, so that equal patterns in different colours get equal bits. */
cp_deals cp_list_deals(const cp_shape *shape, const cp_scheme *scheme);

#endif
