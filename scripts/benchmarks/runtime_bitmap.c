/* The bitmap routines on an empty hires bitmap, unclipped, each with the pen that is slowest and
 * at the worst of 32 places in a page. */
#include <stdio.h>
#include <string.h>

#include "tests/support/bitmap_rig.h"

enum { IMAGE = 0x9000 };

static const struct {
    const char *name, *module, *routine;
    int32_t points[4];
} cases[] = {
    {"line-diagonal", "bitmap-line", "cp_bitmap_line", {0, 0, 319, 199}},
    {"line-steep", "bitmap-line", "cp_bitmap_line", {0, 0, 99, 199}},
    {"bitmap-plot", "bitmap", "cp_bitmap_plot", {319, 199}},
    {"bitmap-read", "bitmap", "cp_bitmap_read", {312, 199}},
    {"bitmap-rect-100", "bitmap-rect", "cp_bitmap_rect", {3, 3, 102, 102}},
    {"bitmap-rect-fill-100", "bitmap-rect", "cp_bitmap_rect_fill", {3, 3, 102, 102}},
    {"bitmap-circle-50", "bitmap-ellipse", "cp_bitmap_ellipse", {160, 100, 50, 50}},
    {"bitmap-circle-fill-50", "bitmap-ellipse", "cp_bitmap_ellipse_fill", {160, 100, 50, 50}},
    {"bitmap-flood-screen", "bitmap-flood", "cp_bitmap_flood", {160, 100}},
    {"bitmap-clear", "bitmap-screen", "cp_bitmap_clear", {0}},
    {"bitmap-image-cells", "bitmap-image", "cp_bitmap_image", {0}},
};

int main(void)
{
    static const uint8_t pens[] = {1, 0, 0x81},
                         image[] = {40, 25, 2, 0, 0xa0, 0, 0xb0, 0, 0xc0, 0, 0xc4};
    for (size_t i = 0; i < CP_COUNT(cases); i++) {
        uint32_t worst = 0, bytes = 0;
        for (uint32_t run = 0; run < 32 * CP_COUNT(pens); run++) {
            cp_ctx *ctx = cp_ctx_new();
            machine *c64 = bitmap_rig_new(ctx, cases[i].module, 0x1000 + run % 32 * 8, false);
            *machine_at(c64, "cp_bitmap_clipping") = 0;
            bitmap_rig_pen(c64, pens[run / 32]);
            if (cp_equal(cases[i].module, "bitmap-flood")) {
                machine_set_word(c64, "cp_flood_workspace", RIG_WORKSPACE);
                machine_set_word(c64, "cp_flood_size", 1000);
            }
            memcpy(c64->cpu.ram + IMAGE, image, sizeof image);
            c64->cpu.a = IMAGE & 0xff;
            c64->cpu.x = IMAGE >> 8;
            const uint32_t cycles = bitmap_rig_draw(c64, cases[i].routine, cases[i].points);
            worst = CP_MAX(worst, cycles);
            bytes = c64->linked.size;
            cp_ctx_free(ctx);
        }
        printf("%s\t%u\t%u\n", cases[i].name, worst, bytes);
    }
    return 0;
}
