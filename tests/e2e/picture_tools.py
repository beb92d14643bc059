"""Draws the img stage's planes as the VIC-II would, without any of c64pack's own code."""

import json
from pathlib import Path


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
