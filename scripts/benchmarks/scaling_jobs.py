"""The jobs of `scripts/bench scaling`. Each writes its input for a size, and returns its command."""

import json
import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from .measure import C64PACK, ROOT, measure

Job = Callable[[Path, int], str]
NOTES = [f"{note}{octave}" for octave in "345" for note in "CDEFGAB"]


def material(size: int) -> bytes:
    """The runtime's sources: text that packs about as well as a game's data."""
    text = b"".join(path.read_bytes() for path in sorted((ROOT / "runtime").glob("*/*.inc")))
    return (text * (size // len(text) + 1))[:size]


def write_list(folder: Path, lines: list[str]) -> None:
    (folder / "game.prg").write_bytes(b"\x01\x08\x60")
    (folder / "in.list").write_text("\n".join(["code game game.prg region=$0801-$0fff", *lines]))


def pieces(command: str, size: int = 200) -> Job:
    def job(folder: Path, count: int) -> str:
        (folder / "all.bin").write_bytes(material(count * size))
        write_list(folder, [f"data d{i} all.bin skip={i * size} length={size} slot=s{i % 8}"
                            for i in range(count)])
        return command

    return job


def opened(medium: str, command: str) -> Job:
    def job(folder: Path, count: int) -> str:
        measure(C64PACK, *pieces(f"{medium} in.list -o image")(folder, count).split(), cwd=folder)
        return command

    return job


def tables(options: str) -> Job:
    def job(folder: Path, count: int) -> str:
        write_list(folder, [f"table t{i} ramp to=9 count={2 + i % 7} " + options.format(i, i // 3, i % 50)
                            for i in range(count)])
        return "symbols in.list -o out"

    return job


def write_map(folder: Path, side: int, objects: int = 0, layers: int = 1, name: str = "in") -> None:
    chance = random.Random(f"{name}{side}")
    Image.frombytes("1", (160, 80), random.Random(0).randbytes(1600)).convert("RGB").save(folder / "t.png")
    text = f'<map width="{side}" height="{side}" tilewidth="8" tileheight="8">'
    text += '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="t.png"/></tileset>'
    for _ in range(layers):
        cells = ",".join(map(str, chance.choices(range(1, 201), k=side * side)))
        text += f'<layer><data encoding="csv">{cells}</data></layer>'
    text += "<objectgroup>" + "".join(
        f'<object id="{i}" name="o{i}" type="k{i % 20}" x="{chance.randrange(side * 8)}" y="{i % (side * 8)}">'
        f'<properties><property name="hp" type="int" value="{i % 99}"/></properties></object>'
        for i in range(objects))
    (folder / f"{name}.tmx").write_text(f"{text}</objectgroup></map>")


def cells(options: str) -> Job:
    def job(folder: Path, count: int) -> str:
        write_map(folder, int(count**0.5))
        return f"map in.tmx {options}"

    return job


def objects(folder: Path, count: int) -> str:
    write_map(folder, 100, objects=count)
    return "map in.tmx"


def layers(folder: Path, count: int) -> str:
    write_map(folder, 50, layers=count)
    return "map in.tmx"


def levels(folder: Path, count: int) -> str:
    for i in range(count):
        write_map(folder, 40, objects=20, name=f"level{i}")
    write_list(folder, ["map * level*.tmx slot=level share=tiles"])
    return "cart in.list -o out"


def song(options: str) -> Job:
    def job(folder: Path, count: int) -> str:
        chance = random.Random(count)
        bars = [" ".join(chance.choices(NOTES, k=8)) for _ in range(count // 64)]
        voices = [chance.choices(bars, k=count // 24) for _ in range(3)]
        (folder / "in.json").write_text(json.dumps({"voices": voices, "loop": True}))
        return f"song in.json {options}"

    return job


def curves(folder: Path, count: int) -> str:
    chance = random.Random(count)
    moves = [{"bezier": [[chance.randrange(320), chance.randrange(200)] for _ in range(3)]}
             for _ in range(count)]
    (folder / "in.json").write_text(json.dumps({"speed": 2, "moves": moves}))
    return "traj in.json"


def crunch(content: Callable[[int], bytes], options: str) -> Job:
    def job(folder: Path, size: int) -> str:
        (folder / "in.prg").write_bytes(b"\x01\x08" + content(size))
        return f"crunch in.prg -o out {options}"

    return job


def sparse(size: int) -> bytes:
    """Runs of every length, which give a parser the most choices."""
    return bytes(random.Random(size).choices([0, 255], [30, 1], k=size))


# Each with its usual size.
JOBS: dict[str, tuple[Job, int]] = {
    "symbols, resident entries": (tables(""), 600),
    "symbols, entries in 50 slots": (tables("slot=s{2}"), 3000),
    "symbols, three entries a slot": (tables("slot=s{1}"), 1200),
    "cart, entries": (pieces("cart in.list -o out"), 400),
    "disk, entries": (pieces("disk in.list -o out", 100), 100),
    "disk --loader kernal, entries": (pieces("disk in.list -o out --loader kernal", 1000), 13),
    "prg, entries": (pieces("prg in.list -o out"), 20),
    "report, entries": (pieces("report in.list -o out.html"), 400),
    "ls, entries": (opened("cart", "ls image"), 400),
    "extract, entries": (opened("cart", "extract image -o out"), 400),
    "map, cells": (cells(""), 100_000),
    "map -o .png, cells": (cells("-o out.png"), 10_000),
    "map -o .prg, cells": (cells("-o out.prg"), 2_000),
    "map --rooms, cells": (cells("--rooms 40x25"), 20_000),
    "map, objects": (objects, 1000),
    "map, layers": (layers, 20),
    "cart, maps that share": (levels, 20),
    "song, notes": (song(""), 1000),
    "song -o .prg, notes": (song("-o out.prg"), 1000),
    "traj, curves": (curves, 20),
    **{f"crunch {codec}, bytes of {name}": (crunch(content, f"--codec {codec}"), 6000)
       for codec in ("fast", "lz", "max", "dense")
       for name, content in (("text", material), ("runs", sparse))},
    "crunch --sfx, bytes": (crunch(material, "--sfx"), 5000),
}
