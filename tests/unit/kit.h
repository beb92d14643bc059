/* kit.h: what the game kit's tests share. */
#ifndef CP_UNIT_KIT_H
#define CP_UNIT_KIT_H

#include <stdlib.h>
#include <string.h>

#include "tests/support/kit_rig.h"
#include "tests/unit/unit.h"

enum { LEFT = 0x01, RIGHT = 0x02, CEILING = 0x04, FLOOR = 0x08, ACTORS = 32 };

/* Check logs each assertion that passes, which is too slow for many thousands of cases. */
#define expect(actual, expected)                                                                   \
    do {                                                                                           \
        const long is = (actual), should = (expected);                                             \
        if (is != should) ck_abort_msg("%s is %ld, not %ld", #actual, is, should);                 \
    } while (0)

static inline void expect_actor(machine *c64, int index, const kit_actor *model)
{
    const kit_actor actor = kit_get_actor(c64, index);
    expect(c64->cpu.x, index);
    for (int axis = 0; axis < 2; axis++) {
        expect(actor.at[axis], (uint16_t)model->at[axis]);
        expect(actor.speed[axis], model->speed[axis]);
    }
}

#endif
