/* homes.h: give each colour a slot that it keeps to. The screen then has few different bytes, and
 * a texture has the same bits wherever it is. */
#ifndef CP_HOMES_H
#define CP_HOMES_H

#include "packer/stage/img/slots.h"

/* What it costs to put a colour in a slot, in sixteenths of a bit. A free slot costs nothing. */
typedef struct {
    uint16_t cost[CP_MAX_SLOTS][CP_COLORS + 1];
} cp_homes;

/* Keeps colours apart that often share a cell. `turn` rotates the slots. */
cp_homes cp_plan_homes(const cp_shape *shapes, size_t count, const cp_scheme *scheme, size_t turn);
/* Follows where the colours are now. */
cp_homes cp_learn_homes(const cp_deals *deals, const uint8_t *chosen, size_t count);

#endif
