"""What input at and past each stated limit costs, under a 1 GB cap. Fails if a run crashes.

usage: scripts/bench limits [WORD]   only the inputs with that word in their name
"""

import base64
import json
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from .measure import measure_capped

MB = 1 << 20
TILESET = '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="t.png"/>{}</tileset>'


def tmx(body: str, side: int = 1, tiles: str = "", more: str = "") -> str:
    return (f'<map width="{side}" height="{side}" tilewidth="8" tileheight="8" {more}>'
            f"{TILESET.format(tiles)}{body}</map>")


def layer(cells: int) -> str:
    packed = base64.b64encode(zlib.compress(b"\1\0\0\0" * cells, 1)).decode()
    return f'<layer><data encoding="base64" compression="zlib">{packed}</data></layer>'


def properties(count: int) -> str:
    return "<properties>" + lines(count, '<property name="p{}" type="int" value="1"/>') + "</properties>"


def objects(count: int, properties_each: int = 0) -> str:
    one = f'<object x="1" y="1">{properties(properties_each)}</object>'
    return tmx(f"{layer(1)}<objectgroup>{one * count}</objectgroup>")


def lines(count: int, line: str) -> str:
    return "".join(line.format(i) + "\n" for i in range(count))


def nested_patterns(depth: int) -> str:
    patterns = {f"p{i}": [{"pattern": f"p{i + 1}"}] * 2 * (i < depth) for i in range(depth + 1)}
    return json.dumps({"patterns": patterns, "voices": [[{"pattern": "p0"}, "C4"]]})


def chunk(x: int) -> str:
    return f'<chunk x="{x}" y="{x}" width="1" height="1">1</chunk>'


# The command, whose second word is the file, and that file's content.
INPUTS: dict[str, tuple[str, Callable[[], str]]] = {
    "file of 200 MB": ("data in", lambda: "x" * 200 * MB),
    "file of 120 MB, crunch": ("crunch in -o out", lambda: "x" * 120 * MB),
    "file of 120 MB, ls": ("ls in", lambda: "x" * 120 * MB),
    "text of 120 MB": ("data in --text screen", lambda: "x" * 120 * MB),
    "text of 120 MB of blank lines": ("data in --legend .x", lambda: "\n" * 120 * MB),
    "list of 60,000 entries": ("cart in -o out", lambda: lines(59_999, "table t{} ramp to=9 count=2 slot=s")),
    "list of 1,000,000 entries": ("symbols in", lambda: lines(10**6, "table t{} ramp to=9 slot=s")),
    "list of 60,000 slots": ("symbols in", lambda: lines(60_000, "table t{0} ramp to=9 count=1 slot=s{0}")),
    "list of 4,096 slots": ("symbols in", lambda: lines(4096, "table t{0} ramp to=9 count=1 slot=s{0}")),
    "list of 60,000 overlaps": ("symbols in", lambda: lines(60_000, "reserve r{} $1000-$1fff")),
    "list of 60,000 that do not fit": ("symbols in", lambda: lines(60_000, "table t{} sine")),
    "list of 60,000 missing files": ("symbols in", lambda: lines(60_000, "data d{0} {0}.bin")),
    "list of 3 GB of tables": ("cart in -o out", lambda: lines(60_000, "table t{} sine count=50000 slot=s")),
    "list of 120 MB of budgets": ("symbols in", lambda: "budget 1\n" * 13 * MB),
    "list of 120 MB of comments": ("symbols in", lambda: "#\n" * 60 * MB),
    "list with a line of 120 MB": ("symbols in", lambda: "a " * 60 * MB),
    "list that includes itself": ("symbols in", lambda: "include in"),
    "JSON of 120 MB": ("song in", lambda: "[" + "{}," * 40 * MB + "0]"),
    "JSON of 1,000,000 values": ("traj in", lambda: '{"comment":[' + "{}," * 10**6 + "0]}"),
    "JSON 1,000,000 deep": ("traj in", lambda: '{"moves":' + "[" * 10**6),
    "XML of 120 MB": ("map in", lambda: tmx("<group/>" * 15 * MB)),
    "XML with 120 MB of attributes": ("map in", lambda: tmx("", more=lines(9 * MB, 'a{}=""'))),
    "XML 1,000,000 deep": ("map in", lambda: tmx("<group>" * 10**6)),
    "map of 33 million cells": ("map in", lambda: tmx(layer(5792**2), 5792)),
    "map of 33 million cells, .png": ("map in -o out.png", lambda: tmx(layer(5792**2), 5792)),
    "map of 33 million cells, rooms": ("map in --rooms 1x1", lambda: tmx(layer(5792**2), 5792)),
    "map of a million million cells": ("map in", lambda: tmx(layer(1), 10**6)),
    "map that inflates to 400 MB": ("map in", lambda: tmx(layer(10**8), 10)),
    "map with a stray tile": ("map in", lambda: tmx(
        f'<layer><data encoding="csv">{chunk(0)}{chunk(10**7)}</data></layer>', more='infinite="1"')),
    "map of 100,000 layers": ("map in", lambda: tmx(layer(1) * 10**5)),
    "map of 65,535 objects": ("map in", lambda: objects(65_535, 1)),
    "map of 500,000 objects": ("map in", lambda: objects(500_000)),
    "map of 2,000,000 properties": ("map in", lambda: objects(20_000, 100)),
    "map of 1,000,000 inherited properties": ("map in", lambda: tmx(
        layer(1) + "<objectgroup>" + '<object gid="1"/>' * 65_535 + "</objectgroup>",
        tiles=f'<tile id="0">{properties(15)}</tile>')),
    "map of 1,000,000 points": ("map in", lambda: tmx(
        f'{layer(1)}<objectgroup><object><polyline points="{"1,2 " * 10**6}"/></object></objectgroup>')),
    "map with 200,000 names of properties": ("map in", lambda: objects(1, 200_000)),
    "map with 200,000 frames": ("map in", lambda: tmx(layer(1), tiles=(
        '<tile id="0"><animation>' + '<frame tileid="1" duration="9"/>' * 200_000 + "</animation></tile>"))),
    "song of 10,000,000 notes": ("song in", lambda: json.dumps({"voices": ["C4 " * 10**7]})),
    "song of an hour": ("song in", lambda: json.dumps({"tempo": 1, "voices": ["C4 D4 E4 " * 59_000] * 3})),
    "song of nested patterns": ("song in", lambda: nested_patterns(30)),
    "path of 200,000 moves": ("traj in", lambda: json.dumps({"moves": [{"pause": 1}] * 200_000})),
    "path of slow curves": ("traj in", lambda: json.dumps(
        {"speed": 0.01, "moves": [{"arc": {"center": [9000, 0], "degrees": 360}}] * 1000})),
}


def main(arguments: list[str]) -> None:
    crashed = False
    print(f"{'input':38} {'ms':>6} {'MB':>4}")
    for name, (command, content) in INPUTS.items():
        if not all(word in name for word in arguments):
            continue
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            Image.new("RGB", (16, 8)).save(folder / "t.png")
            (folder / "in").write_text(content())
            run = measure_capped(command, folder)
        crashed |= run.status > 1
        said = run.output.partition("error: ")[2].partition("\n")[0] or run.output[:90].strip()
        print(f"{name:38} {run.cpu_seconds * 1000:6.0f} {run.peak_kilobytes / 1024:4.0f} ",
              said[:90] if run.status else "done", flush=True)
    sys.exit(crashed)
