"""Checks the map stage against a corpus's SOURCES.tsv files, and times it on large maps.

usage: scripts/bench maps [CORPUS]

Pictures of Tiled maps are compared with tmxrasterizer's, from the package `tiled`.
"""

import base64
import csv
import json
import os
import random
import re
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

from .measure import C64PACK, measure

Facts = dict[str, str]
SIDE = 1000


def recorded_maps(corpus: Path) -> Iterator[tuple[Path, Facts]]:
    for table in sorted(corpus.rglob("SOURCES.tsv")):
        with table.open(newline="") as rows:
            for row in csv.DictReader(rows, delimiter="\t"):
                facts = dict(re.findall(r"(\w+)=([^ ;]+)", row.get("expected") or ""))
                if facts.get("kind") in ("map", "jsc64-map") or row.get("kind") == "ctm":
                    yield table.parent / row["file"], facts


def convert(source: Path, output: Path, *options: str) -> str:
    """Returns the first error, or nothing."""
    command = [str(C64PACK), "map", str(source), "-o", str(output), *options]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    errors = re.findall(r"error: (.*)", done.stderr) + [f"status {done.returncode}"]
    return str(errors[0]) if done.returncode else ""


def read_planes(prefix: Path) -> tuple[dict[str, Any], list[int]]:
    meta = json.loads(Path(f"{prefix}.meta.json").read_text())
    cells = Path(f"{prefix}.map.bin").read_bytes()
    return meta, list(memoryview(cells).cast("H" if meta["cell_bytes"] == 2 else "B"))


def differences(found: dict[str, object], facts: Facts) -> list[str]:
    return [
        f"{key} is {value}, not {facts[key]}"
        for key, value in found.items()
        if key in facts and str(value) != facts[key]
    ]


def rasterizer_differences(source: Path, picture: Path, meta: dict[str, Any]) -> list[str]:
    """Compares the pixels that tmxrasterizer draws opaque; the rest must be one colour."""
    theirs = picture.with_name("theirs.png")
    hidden = [f"--hide-layer={item['layer']}" for item in meta["objects"]]
    subprocess.run(
        ["tmxrasterizer", "--no-smoothing", *hidden, str(source), str(theirs)],
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        check=True,
    )
    ours, expected = Image.open(picture).convert("RGB"), Image.open(theirs).convert("RGBA")
    if expected.size != ours.size:  # it draws an infinite map in whole chunks of 16 cells
        x, y = meta["origin"][0] % 16 * meta["tile_width"], meta["origin"][1] % 16 * meta["tile_height"]
        expected = expected.crop((x, y, x + ours.width, y + ours.height))
    alpha = expected.getchannel("A")
    clear = alpha.tobytes().find(0)
    behind = ours.getpixel((clear % ours.width, clear // ours.width)) if clear >= 0 else 0
    flat = Image.composite(expected.convert("RGB"), Image.new("RGB", ours.size, behind), alpha)
    box = ImageChops.difference(flat, ours).getbbox()
    return [f"differs from tmxrasterizer within {box}"] if box else []


def check_tiled(source: Path, facts: Facts, folder: Path) -> list[str]:
    error = convert(source, folder / "out", "--no-graphics")
    if facts["orientation"] != "orthogonal":
        return [] if facts["orientation"] in error else ["was not refused by its orientation"]
    if error:
        return [error]
    meta, cells = read_planes(folder / "out")
    shapes = [item["shape"] for item in meta["objects"]]
    left, top = meta["origin"]
    found: dict[str, object] = {
        "layers": meta["layer_count"],
        "objects": meta["object_count"],
        "polylines": shapes.count("polyline"),
        "polygons": shapes.count("polygon"),
        "nonzero": len(cells) - cells.count(0),
        "gidsum": sum(cells),
    }
    if facts["infinite"] == "0":
        found |= {"width": meta["width"], "height": meta["height"]}
    elif cells:
        found["bounds"] = f"{left},{top},{left + meta['width'] - 1},{top + meta['height'] - 1}"
    faults = differences(found, facts)
    error = convert(source, folder / "out.png")
    # The record knows nothing of ECM, so a map that it calls illegal may be drawn, if exactly.
    if facts["legal"] == "no" and (error or facts["why"] == "no_tiles"):
        return faults
    # The record does not ask for the C64's colours, and most of these tilesets have others.
    error = error or convert(source, folder / "out", "--palette", "nearest")
    return faults + ([error] if error else rasterizer_differences(source, folder / "out.png", meta))


def check_numbered(source: Path, facts: Facts, folder: Path) -> list[str]:
    """CharPad and js-c64."""
    wide = ["--wide"] * (max(int(facts.get("chars", 0)), int(facts["tiles"])) > 256)
    error = convert(source, folder / "out", *wide) or convert(source, folder / "out.png")
    if error := error or convert(source, folder / "out.prg"):
        return [error]
    meta, cells = read_planes(folder / "out")
    found = {key: meta[key] for key in ("width", "height")} | {
        "map": f"{meta['width']}x{meta['height']}",
        "tile": f"{meta['tile_columns']}x{meta['tile_rows']}",
        "tilewidth": meta["tile_width"],
        "tileheight": meta["tile_height"],
        "tiles": meta["tile_count"] if facts["tiles"] != "0" else 0,
        "chars": meta["char_count"],
        "stored_glyphs": meta["char_count"],
        "rom_characters": meta["first_code"],
        "objects": meta["object_count"],
        "datasum": sum(cells),
        "max_index": max(cells),
    }
    return differences(found | dict(zip(("mc1", "mc2"), meta.get("shared_colors", []))), facts)


def check_corpus(corpus: Path, folder: Path) -> bool:
    maps, wrong = list(recorded_maps(corpus)), 0
    for source, facts in maps:
        faults = (check_tiled if "orientation" in facts else check_numbered)(source, facts, folder)
        wrong += bool(faults)
        for fault in faults:
            print(f"{source.relative_to(corpus)}: {fault}")
    print(f"{len(maps) - wrong} of {len(maps)} maps are as recorded")
    return bool(maps) and not wrong


def write_large_maps(folder: Path) -> Iterator[Path]:
    """Random cells of 200 tiles, in each way to store them."""
    chance = random.Random(1)
    sheet = Image.frombytes("1", (160, 80), chance.randbytes(1600))
    sheet.convert("RGB").save(folder / "sheet.png")
    cells = [chance.randint(1, 200) for _ in range(SIDE * SIDE)]
    size = {"width": SIDE, "height": SIDE, "tilewidth": 8, "tileheight": 8}
    packed = base64.b64encode(zlib.compress(struct.pack(f"<{len(cells)}I", *cells))).decode()
    for name, data in {
        "csv": f'<data encoding="csv">{",".join(map(str, cells))}',
        "zlib": f'<data encoding="base64" compression="zlib">{packed}',
        "elements": "<data>" + "".join(f'<tile gid="{gid}"/>\n' for gid in cells),
    }.items():
        attributes = " ".join(f'{key}="{value}"' for key, value in size.items())
        (folder / f"{name}.tmx").write_text(
            f'<map {attributes}><tileset firstgid="1" tilewidth="8" tileheight="8">'
            f'<image source="sheet.png"/></tileset><layer>{data}</data></layer></map>'
        )
        yield folder / f"{name}.tmx"
    tileset = {"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "sheet.png"}
    layers = [{"type": "tilelayer", "data": cells}]
    (folder / "array.tmj").write_text(json.dumps({**size, "tilesets": [tileset], "layers": layers}))
    yield folder / "array.tmj"


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        ok = all(check_corpus(Path(corpus).resolve(), folder) for corpus in arguments)
        print(f"{SIDE}x{SIDE} map   CPU ms     MB")
        for source in write_large_maps(folder):
            # A child starts as a copy of this large process, so a small one in between measures.
            run = measure("/usr/bin/time", "-f", "%M", C64PACK, "map", source, "-o", folder / "out")
            megabytes = int(run.output.split()[-1]) / 1024
            print(f"{source.name:15} {run.cpu_seconds * 1000:6.0f} {megabytes:6.0f}")
    sys.exit(not ok)
