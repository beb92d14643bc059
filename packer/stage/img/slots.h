/* slots.h: the ways in which a bitmap cell's colours can be dealt out to its slots. */
#ifndef CP_SLOTS_H
#define CP_SLOTS_H

#include "packer/stage/graphics/shape.h"

enum { CP_SCREEN_PLANE, CP_COLOR_PLANE, CP_SLOT_PLANES, CP_MAX_DEALS = 12 };
extern int tune[64];

typedef struct {
    uint8_t bits[CP_GLYPH_BYTES];
    uint8_t value[CP_SLOT_PLANES]; /* the cell's screen and colour bytes */
    uint8_t mask[CP_SLOT_PLANES];  /* the bits of them that show; the others are 0 */
} cp_deal;

typedef struct {
    cp_deal at[CP_MAX_DEALS];
    uint8_t count;
} cp_deals;

/* The shape must fit the scheme. The first deal gives out the pens in the order in which the
 * colours appear, so that equal patterns in different colours get equal bits. */
cp_deals cp_list_deals(const cp_shape *shape, const cp_scheme *scheme);

#endif
