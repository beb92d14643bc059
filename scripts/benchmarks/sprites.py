"""Converts the sprite files of a corpus, checks them against its facts, and times them.

usage: scripts/bench sprites CORPUS [--vice]

Each SOURCES.tsv in or under CORPUS is read; it has the columns file and expected, and perhaps kind.
With --vice, each file's first frame must also appear in VICE, on PAL and NTSC.
"""

import csv
import re
import sys
import zlib
from pathlib import Path

from PIL import Image

from benchmarks.measure import C64PACK, ROOT, measure

sys.path.append(str(ROOT / "tests" / "e2e"))
from harness import VIDEO, Case  # noqa: E402
from sprite_tools import CLEAR, draw_frames, lay_out  # noqa: E402

KINDS = ("sprites-hires", "sprites-mc", "spd", "spm", "jsc64-sprite")


def read_corpus(folder: Path) -> list[tuple[Path, dict[str, str]]]:
    files = []
    for path in sorted(folder.rglob("SOURCES.tsv")):
        with path.open(newline="") as table:
            for row in csv.DictReader(table, delimiter="\t"):
                facts = dict(re.findall(r"(\w+)=([^; ]*)", row.get("expected") or ""))
                if facts.setdefault("kind", row.get("kind", "")) in KINDS:
                    files.append((path.parent / row["file"], facts))
    return files


def wrong_facts(prefix: Path, facts: dict[str, str]) -> list[str]:
    meta, frames = draw_frames(prefix)
    data = Path(f"{prefix}.frames.bin").read_bytes()
    found = {
        "sprites": meta["frame_count"],
        "frames": meta["frame_count"],
        "multicolour": sum(part["multicolor"] for part in meta["frames"]),
        "overlay": sum("overlay" in part for part in meta["frames"]),
        "bg": meta["background"],
        "mc1": meta["shared_colors"][0],
        "mc2": meta["shared_colors"][1],
        "animations": len(meta["animations"]),
        "bytesum": sum(data) - sum(data[63::64]),
    }
    if "size" in facts:
        sheet = lay_out(frames, int(facts["size"].split("x")[0]) // 24)
        found["index_crc32"] = f"{zlib.crc32(sheet.tobytes()):08x}"
        found["kind"] = f"sprites-{meta['mode']}"
    return [f"{key} is {found[key]}" for key in facts if str(found.get(key, facts[key])) != facts[key]]


def is_shown(case: Case, source: Path) -> bool:
    measure(C64PACK, "sprites", source, "-o", case.dir / "out.prg")
    first = draw_frames(case.dir / "out")[1][0]
    for video in VIDEO:
        screen = Image.frombytes("L", (320, 200), case.shown("out.prg", video, 5_000_000))
        area = screen.crop((8, 8, 8 + first.width, 8 + first.height))
        if any(a not in (b, CLEAR) for a, b in zip(first.tobytes(), area.tobytes())):
            return False
    return True


def main(arguments: list[str]) -> None:
    files = read_corpus(Path(arguments[0])) if arguments else []
    if not files:
        sys.exit(__doc__)
    case = Case()
    case.setUp()
    failures = 0
    print("file\tcpu_ms\tresult")
    for source, facts in files:
        timed = measure(C64PACK, "sprites", source, "-o", case.dir / "out")
        wrong = wrong_facts(case.dir / "out", facts)
        if "--vice" in arguments and not is_shown(case, source):
            wrong.append("not shown")
        failures += bool(wrong)
        print(f"{source.name}\t{timed.cpu_seconds * 1000:.1f}\t{', '.join(wrong) or 'right'}")
    case.doCleanups()
    if failures:
        sys.exit(f"{failures} of {len(files)} files are wrong")
