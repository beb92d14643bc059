"""Makes pictures, and draws planes as the VIC-II would, without any of c64pack's own code."""

import json
import random
import struct
import zlib
from pathlib import Path

from harness import VICE_COLORS, Case
from PIL import Image
from schemas import validator

MODES = ("koala", "hires", "chars-hires", "chars-mc", "chars-ecm")


def cell_rows(bits, pens):
    """Eight rows of colour numbers; two pens mean hires, four multicolour."""
    if len(pens) == 2:
        return [[pens[byte >> 7 - x & 1] for x in range(8)] for byte in bits]
    return [[pens[byte >> 6 - (x & 6) & 3] for x in range(8)] for byte in bits]


def pens_of(meta, screen, color):
    backgrounds = [meta.get("background"), *meta.get("shared_colors", [])]
    if meta["mode"] == "koala":
        return [backgrounds[0], screen >> 4, screen & 15, color]
    if meta["mode"] == "hires":
        return [screen & 15, screen >> 4]
    if meta["mode"] == "chars-mc" and color & 8:
        return [*backgrounds, color & 7]
    return [backgrounds[screen >> 6 if meta["mode"] == "chars-ecm" else 0], color]


def draw_planes(prefix):
    """The picture in PREFIX.*.bin as colour numbers, row by row."""
    meta = json.loads(Path(f"{prefix}.meta.json").read_text())
    planes = {name: Path(f"{prefix}.{name}.bin").read_bytes() for name in meta["planes"]}
    columns, screen = meta["columns"], planes["screen"]
    color = planes.get("color", bytes(len(screen)))
    if "cells" in planes:
        size, index, source = meta["index_bytes"], planes["index"], planes["cells"]
        glyphs = [int.from_bytes(index[i : i + size], "little") for i in range(0, len(index), size)]
    elif "charset" in planes:
        codes = 64 if meta["mode"] == "chars-ecm" else 256
        source, glyphs = planes["charset"], [code % codes - meta["first_code"] for code in screen]
    else:
        source, glyphs = planes["bitmap"], range(len(screen))
    cells = [
        cell_rows(source[8 * glyph : 8 * glyph + 8], pens_of(meta, screen[i], color[i]))
        for i, glyph in enumerate(glyphs)
    ]
    return join_cells(cells, columns)


def join_cells(cells, columns):
    return bytes(
        pixel
        for first in range(0, len(cells), columns)
        for y in range(8)
        for cell in cells[first : first + columns]
        for pixel in cell[y]
    )


def random_picture(mode, seed=1, columns=40, rows=25, glyph_count=None, colors=(6, 9, 3, 14)):
    """A picture that the mode can show, made from random planes. `colors` are $D021 up."""
    rng = random.Random(seed)
    meta = {"mode": mode, "background": colors[0], "shared_colors": colors[1:]}
    if mode == "chars-mc":
        meta["shared_colors"] = colors[1:3]
    glyph_count = glyph_count or {"koala": 600, "hires": 600, "chars-ecm": 64}.get(mode, 256)
    glyphs = [rng.randbytes(8) for _ in range(glyph_count)]
    cells = [
        cell_rows(glyphs[i % glyph_count], pens_of(meta, rng.randrange(256), rng.randrange(16)))
        for i in range(columns * rows)
    ]
    return join_cells(cells, columns)


def to_image(pixels, width=320, palette=VICE_COLORS):
    image = Image.frombytes("P", (width, len(pixels) // width), bytes(pixels))
    image.putpalette([channel for rgb in palette for channel in rgb])
    return image.convert("RGB")


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_file(width, height, rows, depth=8, color_type=2, interlace=0, chunks=b""):
    """For what Pillow does not write. `rows` are the filtered ones."""
    header = struct.pack(">IIBBBBB", width, height, depth, color_type, 0, 0, interlace)
    return (b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", header) + chunks
            + png_chunk(b"IDAT", zlib.compress(rows, 1)) + png_chunk(b"IEND", b""))


class PictureCase(Case):
    def save(self, picture, name="in.png", width=320, **options):
        """Saves an image, or colour numbers."""
        image = picture if isinstance(picture, Image.Image) else to_image(picture, width)
        image.save(self.dir / name, **options)

    def convert(self, *options, source="in.png"):
        """Returns the meta file and the picture that the planes show."""
        self.said = self.c64pack("img", source, "-o", "out", *options).stderr
        meta = json.loads(self.read("out.meta.json"))
        validator("img-meta").validate(meta)
        return meta, draw_planes(self.dir / "out")

    def assert_converts(self, expected, *options, source="in.png"):
        meta, drawn = self.convert(*options, source=source)
        self.assert_same(drawn, expected, 8 * meta["columns"])
        return meta
