"""The img stage's modes, options and errors, and its pictures in VICE."""

import json
import random

from harness import VICE_COLORS, VIDEO
from picture_tools import MODES, PictureCase, cell_rows, join_cells, random_picture
from PIL import Image


def landscape():
    """Dithered waves of colour, which give the optimiser something to find."""
    ramp = [0, 6, 11, 4, 14, 3, 13, 1]
    rng = random.Random(3)
    pixels = bytearray()
    for y in range(200):
        for x in range(160):
            level = (y + abs(x % 50 - 25) + rng.randrange(3)) / 33 + (x + y) % 2 / 2
            pixels += bytes([ramp[int(level)]]) * 2
    return bytes(pixels)


def changed(pixels, x, y, *colors):
    at = y * 320 + x
    return pixels[:at] + bytes(colors) + pixels[at + len(colors) :]


def glyph_sheet(count, columns, ink=1):
    glyphs = [bytes([0x80, i + 1, 0, 0, 0, 0, 0, 1]) for i in range(count)]
    return glyphs, join_cells([cell_rows(glyph, [0, ink]) for glyph in glyphs], columns)


class Modes(PictureCase):
    def test_random_planes_come_back_exactly(self):
        for mode in MODES:
            for seed in range(3):
                with self.subTest(mode=mode, seed=seed):
                    colors = random.Random(seed).sample(range(16), 4)
                    pixels = random_picture(mode, seed, colors=colors)
                    self.save(pixels)
                    self.assertEqual(self.assert_converts(pixels, "--mode", mode)["mode"], mode)

    def test_first_exact_mode_is_taken(self):
        for made, found in zip(MODES, ["koala", "hires", "hires", "chars-mc", "hires"]):
            self.save(random_picture(made))
            self.assertEqual(self.convert()[0]["mode"], found)

    def test_preview_shows_the_source(self):
        self.save(random_picture("chars-mc"))
        self.c64pack("img", "in.png", "-o", "out.png")
        with Image.open(self.dir / "in.png") as source, Image.open(self.dir / "out.png") as preview:
            self.assert_same(preview.convert("RGB").tobytes(), source.tobytes())

    def test_background_need_not_be_common_and_can_be_pinned(self):
        pixels = changed(bytes([15]) * 64000, 0, 0, 0, 0, 2, 2, 5, 5)
        pixels = changed(pixels, 8, 0, 1, 1, 2, 2, 7, 7)
        self.save(pixels)
        self.assertIn(self.assert_converts(pixels)["background"], (2, 15))
        self.assertEqual(self.assert_converts(pixels, "--background", "red")["background"], 2)
        self.refused("img", "in.png", "--background", "0", saying="cell 1,0 ")

    def test_shared_colours_can_be_pinned(self):
        pixels = random_picture("chars-mc", glyph_count=50)
        self.save(pixels)
        for pins, expected in [("3,9", [3, 9]), ("?,cyan", [9, 3])]:
            meta = self.assert_converts(pixels, "--shared-colors", pins)
            self.assertEqual((meta["background"], meta["shared_colors"]), (6, expected))

    def test_cells_merge_patterns_whatever_their_colours(self):
        pixels = random_picture("hires", glyph_count=20)
        self.save(pixels)
        meta = self.assert_converts(pixels, "--cells")
        self.assertEqual((meta["cell_count"], meta["index_bytes"]), (21, 1))
        self.save(random_picture("koala"))
        self.assertEqual(self.assert_converts(random_picture("koala"), "--cells")["index_bytes"], 2)

    def test_options_that_contradict_each_other(self):
        self.save(random_picture("koala"))
        self.refused("img", "in.png", "--mode", "koala", "--first-code", "1", saying="not go with")
        self.refused("img", "in.png", "--cells", "--letter", "2x2", saying="not go with")


class Charsets(PictureCase):
    def test_first_code_and_orders(self):
        glyphs, pixels = glyph_sheet(6, 3)
        self.save(pixels, width=24)
        self.assert_converts(pixels, "--first-code", "64")
        self.assertEqual(self.read("out.charset.bin"), b"".join(glyphs))
        self.assertEqual(list(self.read("out.screen.bin")), list(range(64, 70)))
        self.assert_converts(pixels, "--glyph-order", "columns")
        self.assertEqual(list(self.read("out.screen.bin")), [0, 2, 4, 1, 3, 5])
        self.refused("img", "in.png", "--first-code", "251", saying=["needs 6", "room for 5"])

    def test_sheet_keeps_repeats(self):
        _, pixels = glyph_sheet(2, 2)
        self.save(pixels * 2, width=16)
        self.assertEqual(self.assert_converts(pixels * 2, "--glyph-order", "rows")["char_count"], 2)
        self.assertEqual(self.assert_converts(pixels * 2, "--glyph-order", "sheet")["char_count"], 4)

    def test_parts_of_a_letter_lie_a_step_apart(self):
        _, pixels = glyph_sheet(4, 2)
        self.save(pixels, width=16)
        self.assert_converts(pixels, "--letter", "2x2", "--part-step", "$40", "--first-code", "1")
        self.assertEqual(list(self.read("out.screen.bin")), [0x01, 0x41, 0x81, 0xC1])

    def test_given_charset_is_searched_set_by_set(self):
        glyphs, pixels = glyph_sheet(6, 3)
        wanted = b"".join(reversed(glyphs)).ljust(2048, b"\x55")
        self.write("rom.bin", b"\0\xd0" + bytes([0x33]) * 2048 + wanted)
        self.save(pixels, width=24)
        self.assert_converts(pixels, "--use-charset", "rom.bin")
        self.assertEqual(self.read("out.charset.bin"), wanted)
        self.assertEqual(list(self.read("out.screen.bin")), [5, 4, 3, 2, 1, 0])

        self.save(pixels[:-4] + b"\1" + pixels[-3:], width=24)
        self.refused("img", "in.png", "--use-charset", "rom.bin",
                     saying="cell 2,1 (pixel 16,8) matches no character")
        meta = self.assert_converts(pixels, "--use-charset", "rom.bin", "--fix")
        self.assertEqual(meta["fixed_pixels"], 1)

    def test_screens_share_one_charset(self):
        first = random_picture("chars-hires", glyph_count=200)
        second = random_picture("chars-hires", glyph_count=220, colors=(2, 0, 0, 0))
        self.save(first, "a.png")
        self.save(second, "b.png")
        self.write("project.list", "code game game.prg region=$0801-$0fff\n"
                                   "img a a.png share=font color=none\nimg b b.png share=font\n")
        symbols = self.symbols()
        self.assertEqual(symbols["a_charset"], symbols["b_charset"])
        self.assertEqual((symbols["a_background"], symbols["b_background"]), (6, 2))
        self.assertLessEqual(symbols["b_char_count"], 221)
        self.write("project.list", "img b b.png share=font\nimg a a.png share=font\n")
        self.c64pack("prg", "project.list", "-o", "out.prg")
        self.assert_same(self.shown("out.prg"), second, 320)

        self.save(random_picture("chars-hires", seed=9), "b.png")
        self.refused("symbols", "project.list", "-o", "a.inc", saying="shared charset needs")


class Faults(PictureCase):
    def test_stray_half_pixel_is_the_only_fault(self):
        pixels = random_picture("koala")
        self.save(changed(pixels, 315, 153, pixels[153 * 320 + 315] ^ 1))
        said = self.refused("img", "in.png", "--errors", "marked.png",
                            saying=["cell 39,19 (pixel 312,152)", "pixel 314,153", "mode koala"])
        self.assertEqual(said.count("error: cell"), 1)
        self.assertEqual(sorted(p.name for p in self.dir.glob("*.*g")), ["in.png", "marked.png"])
        with Image.open(self.dir / "marked.png") as image:
            colors = list(image.convert("RGB").getdata())
        outline = {(i % 320, i // 320) for i, rgb in enumerate(colors) if rgb not in VICE_COLORS}
        self.assertEqual((len(outline), min(outline), max(outline)), (28, (312, 152), (319, 159)))

    def test_fault_is_found_and_fixed_in_each_mode(self):
        for mode in MODES:
            with self.subTest(mode):
                pixels = random_picture(mode, glyph_count=50)
                broken = changed(pixels, 16, 8, 8, 8, 10, 10, 12, 12, 13, 13)
                self.save(broken)
                said = self.refused("img", "in.png", "--mode", mode, saying="cell 2,1 (pixel 16,8)")
                self.assertEqual(said.count("error: cell"), 1)
                meta, drawn = self.convert("--mode", mode, "--fix")
                differences = [i for i in range(64000) if drawn[i] != broken[i]]
                self.assertEqual({(i % 320 // 8, i // 2560) for i in differences}, {(2, 1)})
                self.assertEqual(meta["fixed_pixels"], len(differences))
                self.assertLessEqual(len(differences), 8)
                self.assertIn(f"changed {len(differences)} pixel", self.said)

    def test_too_many_glyphs_name_the_cell_that_is_nearly_another(self):
        rng = random.Random(4)
        cells = [cell_rows(rng.randbytes(8), [0, 1]) for _ in range(256)] * 4
        pixels = join_cells(cells[:1000], 40)
        self.save(changed(pixels, 24, 80, pixels[80 * 320 + 24] ^ 1))
        options = ("--mode", "chars-hires", "--background", "0")
        self.refused("img", "in.png", *options, saying=["needs 257", "redraw cell 3,10 "])
        self.assertEqual(self.assert_converts(pixels, *options, "--fix")["fixed_pixels"], 1)


class Packing(PictureCase):
    def packed(self, options):
        self.write("project.list", f"img picture in.png {options}\n")
        report = json.loads(self.c64pack("report", "project.list", "--json").stdout)
        return report["entries"][0]["packed"]

    def test_effort_and_layout_save_bytes_and_keep_the_pixels(self):
        pixels = landscape()
        self.save(pixels)
        for effort in range(5):
            self.assert_converts(pixels, "--effort", effort)
        self.assertLess(self.packed(""), self.packed("effort=0"))
        self.assertLess(self.packed(""), self.packed("layout=rows"))


class InVice(PictureCase):
    def test_each_mode_from_a_program(self):
        for mode in MODES:
            pixels = random_picture(mode)
            self.save(pixels)
            self.c64pack("img", "in.png", "--mode", mode, "-o", "out.prg")
            for video in VIDEO:
                with self.subTest(mode=mode, video=video):
                    self.assert_same(self.shown("out.prg", video), pixels, 320)

    def test_each_layout_from_a_cartridge(self):
        pixels = landscape()
        self.save(pixels)
        for layout, medium in [("columns", "easyflash"), ("half-columns", "magicdesk")]:
            self.write("project.list", f"img picture in.png layout={layout} bitmap=$a000\n")
            self.c64pack("cart", "project.list", "--type", medium, "-o", "out.crt")
            for video in VIDEO:
                with self.subTest(layout=layout, video=video):
                    self.assert_same(self.shown("out.crt", video, 2_500_000), pixels, 320)

    def test_small_picture_is_shown_on_its_background(self):
        for options in (["--mode", "koala", "--cells"], ["--mode", "chars-mc", "--first-code", "9"]):
            cell = cell_rows(b"\x1b" * 8, [9, 1, 2, 5])
            self.save(join_cells([cell] * 2, 2), width=16)
            self.c64pack("img", "in.png", "--background", "9", *options, "-o", "out.prg")
            expected = join_cells([cell] * 2 + [[[9] * 8] * 8] * 998, 40)
            self.assert_same(self.shown("out.prg"), expected, 320)
