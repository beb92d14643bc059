"""The img stage's inputs: file formats, geometry and palettes."""

import random
import re
import struct

from harness import VICE_COLORS
from picture_tools import PictureCase, png_chunk, png_file, random_picture, to_image
from PIL import Image

KOALA = random_picture("koala")
HIRES = random_picture("hires")


def framed(pixels, size, at, border=14):
    canvas = Image.new("RGB", size, VICE_COLORS[border])
    canvas.paste(to_image(pixels), at)
    return canvas


def zoomed(image, zoom):
    return image.resize((image.width * zoom, image.height * zoom), Image.NEAREST)


def vpl(palette):
    return "".join(f"# colour\n{r:02X} {g:02x} {b:02x} 0\n\n" for r, g, b in palette)


class Formats(PictureCase):
    def test_every_format_gives_the_same_planes(self):
        image = to_image(KOALA)
        shuffled = image.quantize(16, dither=Image.NONE)
        self.save(image)
        self.assert_converts(KOALA)
        bitmap = self.read("out.bitmap.bin")
        for name, form in [("a.png", image.convert("RGBA")), ("b.png", shuffled),
                           ("c.gif", shuffled), ("d.bmp", image), ("e.bmp", shuffled)]:
            with self.subTest(name):
                self.save(form, name)
                self.assert_converts(KOALA, source=name)
                self.assertEqual(self.read("out.bitmap.bin"), bitmap)

    def test_gamma_is_not_applied_to_sixteen_bit_values(self):
        rows = b"".join(
            b"\0" + bytes(v for p in KOALA[y * 320 : y * 320 + 320] for c in VICE_COLORS[p] for v in (c, c))
            for y in range(200)
        )
        gamma = png_chunk(b"gAMA", struct.pack(">I", 100000))
        self.write("in.png", png_file(320, 200, rows, depth=16, chunks=gamma))
        self.assertTrue(self.assert_converts(KOALA)["palette_exact"])

    def test_interlaced_png(self):
        passes = (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)
        rows = b"".join(
            b"\0" + bytes(c for p in KOALA[y * 320 + left : y * 320 + 320 : across] for c in VICE_COLORS[p])
            for left, top, across, down in passes for y in range(top, 200, down)
        )
        self.write("in.png", png_file(320, 200, rows, interlace=1))
        self.assert_converts(KOALA)

    def test_partly_transparent_pixels_are_not_rounded_unasked(self):
        image = Image.new("RGBA", (24, 24), (255, 255, 255, 254))
        image.putpixel((5, 2), (255, 255, 255, 140))
        image.putpixel((6, 2), (255, 255, 255, 60))
        image.putpixel((7, 2), (255, 255, 255, 1))
        self.save(image)
        for stage in ["img"], ["map"], ["sprites", "--crop", "0,0,24x21"]:
            self.refused(*stage, "in.png", saying=["pixel 5,2 is 54% opaque", "2 pixels"])
        self.assertEqual(self.convert("--fix", "--mode", "hires")[0]["fixed_pixels"], 2)

    def test_transparent_pixels_show_the_background(self):
        image = to_image(KOALA).convert("RGBA")
        image.putalpha(Image.frombytes("L", image.size, bytes(255 * (p != 6) for p in KOALA)))
        self.save(image)
        self.assertEqual(self.assert_converts(KOALA, "--background", "blue")["background"], 6)

    def test_black_on_transparent_stays_visible(self):
        image = Image.new("RGBA", (8, 8))
        image.putpixel((3, 3), (0, 0, 0, 255))
        self.save(image)
        meta, drawn = self.convert("--mode", "chars-hires")
        self.assertEqual((drawn.count(0), drawn.count(meta["background"])), (1, 63))

    def test_animation_needs_a_frame(self):
        second = KOALA[:32000] + bytes([6]) * 32000
        self.save(KOALA, "in.gif", save_all=True, append_images=[to_image(second)])
        self.refused("img", "in.gif", saying=["2 frames", "--frame"])
        self.assert_converts(second, "--frame", "1", source="in.gif")
        self.refused("img", "in.gif", "--frame", "2", saying="the last is 1")

    def test_damaged_files_are_refused(self):
        for name in ("in.png", "in.gif", "in.bmp"):
            self.save(KOALA, name)
            whole = self.read(name)
            for size in (0, 9, 30, len(whole) // 2):
                with self.subTest(name=name, size=size):
                    self.write(name, whole[:size])
                    self.refused("img", name, saying=f"{name}: error")

    def test_missing_pixels_and_colours_are_not_made_up(self):
        one_pixel = b"\2\2\x44\1\0"
        self.write("in.gif", b"GIF89a" + struct.pack("<HHB8xB4xHHx", 8, 8, 0x80, 0x2C, 8, 8) + one_pixel + b";")
        self.refused("img", "in.gif", saying="frame 0 of this GIF file is damaged")
        two_colors = b"BM" + struct.pack("<8xIIiiHH24x", 62, 40, 8, 8, 1, 4) + bytes(4) + b"\xff" * 4
        self.assert_converts(bytes([0, 1]) * 32, source=self.write("in.bmp", two_colors + b"\1" * 32))
        self.refused("img", self.write("in.bmp", two_colors + b"\1" * 31 + b"\2"), saying="palette is too short")

    def test_other_formats_are_refused_by_name(self):
        self.save(KOALA, "in.jpg")
        self.refused("img", "in.jpg", saying="JPEG")
        self.save(KOALA, save_all=True, append_images=[to_image(HIRES)])
        self.refused("img", "in.png", saying="animated PNG")

    def test_other_formats_are_not_taken_for_sprite_dumps(self):
        for name, start, saying in [("a.ase", b"\x80\0\0\0\xe0\xa5", "Aseprite"), ("a.xcf", b"gimp xcf", "GIMP"),
                                    ("a.tga", b"\0\0\2", "export the sheet as PNG")]:
            self.refused("sprites", self.write(name, start.ljust(128, b"\0")), saying=saying)


class Limits(PictureCase):
    @staticmethod
    def gif(width, height, frames):
        frame = bytes([0x2C, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0])
        return b"GIF89a" + struct.pack("<HHB8x", width, height, 0x80) + frame * frames + b";"

    def test_headers_past_the_limits(self):
        bmp = b"BM" + struct.pack("<8xIIiiHH24x", 54, 40, 30000, -30000, 1, 24)
        for file in (png_file(30000, 30000, b""), png_file(32769, 1, b""), png_file(8192, 4097, b""), bmp,
                     self.gif(65535, 65535, 1), self.gif(320, 200, 525)):
            for stage in "img", "sprites":
                self.refused(stage, self.write("in", file), saying=["too large", "33554432"])

    def test_frames(self):
        self.convert("--frame", "16383", source=self.write("in.gif", self.gif(8, 8, 16384)))
        self.refused("img", self.write("in.gif", self.gif(8, 8, 16385)), saying="more than 16384 frames")

    def test_png_is_not_inflated_far_past_its_last_pixel(self):
        rows = bytes(8 * 25) + random.Random(1).randbytes(100_000)
        self.refused("img", self.write("in.png", png_file(8, 8, rows)), saying="more pixels than its header")

    def test_cells_and_sprites(self):
        self.write("in.png", png_file(2056, 2048, (b"\0\x80" + bytes(256)) * 2048, depth=1, color_type=0))
        self.refused("img", "in.png", saying=["65792 cells", "--crop"])
        self.refused("sprites", "in.png", "--crop", "0,0,2040x2037", saying=["8245 sprites", "4096"])

    def test_palette_file(self):
        self.save(KOALA)
        self.write("big.vpl", "#\n" * 32768 + vpl(VICE_COLORS))
        self.refused("img", "in.png", "--palette", "big.vpl", saying="64 KB")

    def test_glyphs_that_fix_compares(self):
        self.save(random_picture("chars-hires", columns=70, rows=70, glyph_count=4900), width=560)
        self.refused("img", "in.png", "--mode", "chars-hires", "--fix", saying="up to 4096 characters")


class PaintPrograms(PictureCase):
    def setUp(self):
        super().setUp()
        rng = random.Random(2)
        self.bitmap, self.screen, self.color = (rng.randbytes(n) for n in (8000, 1000, 1000))

    def test_koala_keeps_its_bytes_but_not_its_junk(self):
        self.write("in.koa", b"\0\x20" + self.bitmap + self.screen + self.color + b"\xf5")
        meta, drawn = self.convert(source="in.koa")
        self.assertEqual((meta["mode"], meta["background"]), ("koala", 5))
        self.assertEqual(self.read("out.bitmap.bin"), self.bitmap)
        self.assertEqual(self.read("out.screen.bin"), self.screen)
        self.assertEqual(self.read("out.color.bin"), bytes(c & 15 for c in self.color))
        self.assert_converts(drawn, "--optimize", source="in.koa")
        self.assertNotEqual(self.read("out.screen.bin"), self.screen)

    def test_length_decides_the_format(self):
        both = b"\0\x20" + self.bitmap + self.screen
        for rest, mode, border in [(b"", "hires", 0), (b"\xf7" + bytes(6), "hires", 7),
                                   (self.color, "koala", 0),
                                   (b"\2\3" + bytes(14) + self.color, "koala", 2)]:
            self.write("in.aas", both + rest)
            meta, _ = self.convert(source="in.aas")
            self.assertEqual((meta["mode"], meta["border"]), (mode, border))
        self.assertEqual(meta["background"], 3)
        self.assertEqual(self.read("out.color.bin"), bytes(c & 15 for c in self.color))

    def test_exports_read_back(self):
        for pixels, name, size in [(KOALA, "a.kla", 10003), (HIRES, "a.art", 9009)]:
            self.save(pixels)
            self.c64pack("img", "in.png", "-o", name)
            self.assertEqual(len(self.read(name)), size)
            self.assert_converts(pixels, source=name)
        self.refused("img", "in.png", "-o", "a.kla", saying="half a multicolour pixel")


class Geometry(PictureCase):
    def test_zooms(self):
        half = to_image(KOALA[::2], 160)
        for image, zoom in [(half, 1), (zoomed(half, 2), 2), (zoomed(to_image(KOALA), 3), 3)]:
            self.save(image)
            self.assertEqual(self.assert_converts(KOALA)["zoom"], zoom)

    def test_large_pixels_on_a_screen_are_no_zoom(self):
        blocks = zoomed(to_image(random_picture("chars-hires", columns=20, rows=13), 160), 2)
        self.save(blocks.crop((0, 0, 320, 200)))
        meta, _ = self.convert()
        self.assertEqual((meta["zoom"], meta["columns"], meta["rows"]), (1, 40, 25))

    def test_screenshots(self):
        for size, at in [((384, 272), (32, 35)), ((384, 272), (32, 36)), ((384, 247), (32, 23)),
                         ((408, 293), (48, 43)), ((403, 284), (46, 41)), ((320, 240), (0, 20))]:
            for zoom in (1, 2):
                with self.subTest(size=size, at=at, zoom=zoom):
                    self.save(zoomed(framed(HIRES, size, at), zoom))
                    meta = self.assert_converts(HIRES)
                    self.assertEqual((meta["offset"], meta["border"]), (list(at), 14))

    def test_screen_that_melts_into_its_border_is_found_by_its_cells(self):
        pixels = bytes([6]) * 2560 + KOALA[2560:-2560] + bytes([6]) * 2560
        self.save(framed(pixels, (384, 272), (32, 36), border=6))
        self.assertEqual(self.assert_converts(pixels)["offset"], [32, 36])

    def test_art_in_the_border_is_mentioned(self):
        image = framed(KOALA, (384, 272), (32, 35))
        image.paste(VICE_COLORS[1], (100, 5, 124, 26))
        self.save(image)
        self.assert_converts(KOALA)
        self.assertIn("border's art", self.said)

    def test_border_follows_the_edge_and_not_the_background(self):
        image = to_image(KOALA)
        for box in (0, 0, 320, 8), (0, 192, 320, 200):
            image.paste(VICE_COLORS[2], box)
        self.save(image)
        meta, _ = self.convert()
        self.assertEqual((meta["background"], meta["border"]), (6, 2))
        self.assertEqual(self.convert("--background", "6")[0]["border"], 6)

    def test_anything_may_lie_around_a_cropped_part(self):
        window = Image.frombytes("RGB", (340, 220), random.Random(1).randbytes(340 * 220 * 3))
        window.paste(to_image(KOALA), (7, 11))
        self.save(zoomed(window, 2))
        self.assert_converts(KOALA, "--zoom", "2", "--crop", "7,11")
        self.refused("img", "in.png", "--zoom", "2", "--crop", "8,11", saying="colours")

    def test_other_sizes(self):
        for columns, rows in [(1, 1), (12, 3), (80, 25), (40, 50)]:
            pixels = random_picture("koala", columns=columns, rows=rows)
            self.save(pixels, width=8 * columns)
            self.assert_converts(pixels)
        self.assert_converts(pixels[8 * 320 : 24 * 320], "--crop", "0,8,320,16")
        self.refused("img", "in.png", "--crop", "8,0", saying="outside")
        self.refused("img", "in.png", "--zoom", "2", saying="flat blocks")
        self.save(Image.new("RGB", (30, 21)))
        self.refused("img", "in.png", saying=["30x21", "--crop"])


class Palettes(PictureCase):
    def test_unknown_palette_is_matched_one_to_one(self):
        dim = [tuple(round(230 * (c / 255) ** 1.15) + 3 for c in rgb) for rgb in VICE_COLORS]
        self.save(to_image(KOALA, palette=dim))
        self.assertFalse(self.assert_converts(KOALA)["palette_exact"])
        self.assertIn("matched to the palette", self.said)

    def test_palette_file_overrides(self):
        reversed_colors = VICE_COLORS[::-1]
        self.save(to_image(KOALA, palette=reversed_colors))
        self.write("my.VPL", "\ufeff" + vpl(reversed_colors).replace("\n", "\r\n"))
        self.assertEqual(self.assert_converts(KOALA, "--palette", "my.VPL")["palette"], "my.VPL")
        self.write("my.VPL", vpl(VICE_COLORS[:15]))
        self.refused("img", "in.png", "--palette", "my.VPL", saying="15 colours")

    def test_palette_name_overrides(self):
        self.save(Image.new("RGB", (8, 8), "#959595"))
        self.assert_converts(bytes([15]) * 64, "--palette", "Pepto")
        self.assert_converts(bytes([12]) * 64, "--palette", "vice-3.7")
        self.refused("img", "in.png", "--palette", "petpo", saying="pepto")

    def test_twin_colours_are_named(self):
        image = to_image(bytes([0, 0, 2, 2, 1, 1, 5, 5]) * 8, 8)
        image.paste((0x97, 0x29, 0x2E), (2, 4, 4, 5))
        self.save(image)
        self.refused("img", "in.png", saying=["#96282e", "#97292e (2 pixels, from 2,4)"])
        self.assertEqual(self.convert("--fix")[0]["fixed_pixels"], 2)

    def test_doubtful_grey_is_not_guessed(self):
        self.save(Image.new("RGB", (8, 8), "#8d8e8d"))
        self.refused("img", "in.png", saying=["#8d8e8d", "could be", "--palette"])

    def test_each_reading_in_doubt_can_be_had_as_the_help_says(self):
        self.save(Image.new("RGB", (8, 8), "#646464"))  # exactly in two rare tables
        said = self.refused("img", "in.png", saying="could be")
        first, second, table = re.search(r"be (\S+) or (\S+)\n.*--palette (\S+) the second", said).groups()
        greys = {"dark-grey": 11, "grey": 12}
        self.assert_converts(bytes([greys[first]]) * 64, "--palette", "nearest")
        self.assertIn(f"#646464 {first}", self.said)
        self.assert_converts(bytes([greys[second]]) * 64, "--palette", table)

    def test_common_palette_settles_a_grey_that_a_rare_one_has_too(self):
        self.save(Image.new("RGB", (8, 8), "#959595"))
        self.assertEqual(self.assert_converts(bytes([15]) * 64)["palette"], "pepto")

    def test_seventeenth_colour_is_named(self):
        image = to_image(KOALA)
        image.putpixel((7, 9), (1, 2, 3))
        self.save(image)
        self.refused("img", "in.png", saying=["17 colours", "#010203 (1 pixel, from 7,9)"])
