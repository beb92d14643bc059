#include "tests/support/bitmap_rig.h"

machine *bitmap_rig_new(cp_ctx *ctx, const char *module, uint32_t address, bool multicolor)
{
    machine *c64 =
        machine_new(ctx, &(cp_link_opts){(const char *const[]){module, NULL}, address, 0x10});
    c64->cpu.a = RIG_BITMAP >> 8;
    c64->cpu.x = RIG_SCREEN >> 8;
    c64->cpu.y = multicolor ? 0x80 : 0;
    machine_call(c64, "cp_bitmap_open");
    return c64;
}

void bitmap_rig_pen(machine *c64, uint8_t pen)
{
    c64->cpu.a = pen;
    machine_call(c64, "cp_bitmap_pen");
}

uint32_t bitmap_rig_draw(machine *c64, const char *routine, const int32_t points[4])
{
    static const char *const names[] = {"cp_bitmap_x", "cp_bitmap_y", "cp_bitmap_x2",
                                        "cp_bitmap_y2"};
    for (size_t i = 0; i < CP_COUNT(names); i++) machine_set_word(c64, names[i], points[i]);
    return machine_call(c64, routine);
}
