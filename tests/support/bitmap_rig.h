/* bitmap_rig.h: the bitmap modules on the CPU core. */
#ifndef CP_BITMAP_RIG_H
#define CP_BITMAP_RIG_H

#include "tests/support/machine.h"

enum { RIG_BITMAP = 0x6000, RIG_SCREEN = 0x5c00, RIG_WORKSPACE = 0x8200 };

/* Links one module, with what it needs, and opens a bitmap. */
CP_NEVER_NULL machine *bitmap_rig_new(cp_ctx *ctx, const char *module, uint32_t address,
                                      bool multicolor);
void bitmap_rig_pen(machine *c64, uint8_t pen);
/* Calls a routine with two points, and returns its cycles. */
uint32_t bitmap_rig_draw(machine *c64, const char *routine, const int32_t points[4]);

#endif
