"""The bitmap modules in VICE, from C and from assembly."""

import pictures_for_lists as sources
from harness import BASIC_START, BUILD, CYCLE_LIMIT_STATUS, ROOT, VIDEO, Case

CANVAS = "code game game.prg region=$0801-$3fff\nreserve canvas vic=bitmap\nreserve colors vic=screen\n"

DRAWING = """
#include "assets.h"
#include "cp_bitmap.h"
static char workspace[600];
void main(void)
{
    cp_bitmap_open(canvas_address, colors_address, CP_BITMAP_HIRES);
    cp_bitmap_pen(0);
    cp_bitmap_clear();
    cp_bitmap_colors(0x16, 0);
    cp_bitmap_pen(1);
    cp_bitmap_rect(200, 90, 100, 10);
    if (cp_bitmap_flood(0, 0, workspace, sizeof workspace)) return;
    if (!cp_bitmap_flood(150, 50, workspace, sizeof workspace)) return;
    cp_bitmap_pen(CP_PEN_XOR | 1);
    cp_bitmap_rect_fill(-5, 80, 110, 85);
    cp_bitmap_line(0, 199, 318, 93);
    cp_bitmap_ellipse_fill(300, 20, 30, 9);
    cp_bitmap_ellipse(5, 5, 0, 0);
    if (cp_bitmap_read(5, 5) == 1) cp_bitmap_plot(7, 7);
    cp_bitmap_show(0);
    for (;;) {}
}
"""

SHOWING = """
        .include "assets.inc"
        .include "cp_bitmap.inc"
        lda #>canvas_address
        ldx #>colors_address
        ldy #CP_BITMAP_MULTICOLOR
        jsr cp_bitmap_open
        lda #0
        sta cp_bitmap_x
        sta cp_bitmap_y
        lda #<first
        ldx #>first
        jsr cp_bitmap_image
        lda #30
        sta cp_bitmap_x
        lda #20
        sta cp_bitmap_y
        lda #<second
        ldx #>second
        jsr cp_bitmap_image
        lda #back_background
        jsr cp_bitmap_show
        jmp *
first:  cp_image back
second: cp_image corner
"""


class BitmapTest(Case):
    def assert_shows(self, pixels):
        self.c64pack("cart", "project.list", "-o", "game.crt")
        for video in VIDEO:
            run = self.vice("game.crt", video=video, cycles=7_000_000, status=CYCLE_LIMIT_STATUS)
            self.assert_same(run.pixels(), pixels, 320)

    def test_drawing_from_c(self):
        self.write("project.list", CANVAS)
        self.write("game.c", DRAWING)
        for name in ("assets.h", "game.cfg"):
            self.c64pack("symbols", "project.list", "-o", name)
        self.tool("cl65", "-t", "c64", "-I", ROOT / "runtime/include", "-C", "game.cfg", "-o", "game.prg",
                  "game.c", BUILD / "c64pack.lib")
        lit = {(x, y) for x in range(100, 201) for y in range(10, 91)}
        lit ^= {(x, y) for x in range(111) for y in range(80, 86)}
        lit ^= {(x, 199 - (x * 106 + 158) // 318) for x in range(319)}
        lit ^= {(300 + x, 20 + y) for x in range(-30, 31) for y in range(-9, 10)
                if (2 * x * 19) ** 2 + (2 * y * 61) ** 2 <= (19 * 61) ** 2}
        lit ^= {(5, 5), (7, 7)}
        self.assert_shows([1 if (x, y) in lit else 6 for y in range(200) for x in range(320)])

    def test_pictures_whole_and_as_cells(self):
        back, corner = (sources.koala(self.dir / f"p{n}.png", n) for n in (1, 3))
        self.write("project.list", CANVAS + "img back p1.png cells bank=none background=0\n"
                   "img corner p3.png bank=none background=0\n")
        self.symbols()
        self.assemble("game", BASIC_START + SHOWING, zero_page=2)
        self.assert_shows([corner[(y - 160) * 320 + x - 240] if x >= 240 and y >= 160 else back[y * 320 + x]
                           for y in range(200) for x in range(320)])
