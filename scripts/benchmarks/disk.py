"""Load rates from a 1541 in VICE, with the screen on and a raster interrupt running.

usage: C64PACK_ROMS=FOLDER scripts/bench disk [FILE...]

The files are programs, such as the parts of a demo. They are loaded in the order given.
"""

import json
import sys
from itertools import pairwise
from pathlib import Path

from benchmarks.measure import ROOT

sys.path.insert(0, str(ROOT / "tests" / "e2e"))
from disk_rig import MARK, DiskCase, check, load, noise  # noqa: E402
from harness import ORIGINAL_ROMS  # noqa: E402

HERTZ = {"pal": 985248, "ntsc": 1022727}
LOAD_ADDRESS_SIZE = 2
MUSIC_CYCLES = 1500


def rate(
    label: str,
    parts: list[bytes],
    *options: str,
    video: str = "pal",
    rpm: int = 300,
    busy: int = 0,
) -> None:
    rig = DiskCase()
    rig.setUp()
    try:
        names = [f"part{number}" for number in range(len(parts))]
        entries = [rig.data(name, part, "at=$2000 slot=scene") for name, part in zip(names, parts)]
        steps = [MARK] + [line for name in names for line in (load(name), MARK)]
        rig.build(entries, [*steps, check(0x2000, parts[-1])], *options, busy=busy)
        rig.write("project.list", rig.read("project.list").decode() + list_line(options))
        report = json.loads(
            rig.c64pack("report", "project.list", "--medium", "disk", "--json").stdout
        )
        rows = [row for row in report["entries"] if row["name"] in names]
        marks = rig.play(rig.true_drive(), ["-drive8rpm", rpm * 100], video=video, cycles=10**8)
    finally:
        rig.doCleanups()
    total = marks[-1] - marks[0]
    errors = [row["load_cycles"] / (end - start) - 1 for row, (start, end) in zip(rows, pairwise(marks))]
    raw, packed = (sum(row[key] for row in rows) for key in ("raw", "packed"))
    predicted = sum(row["load_cycles"] for row in rows)
    print(
        f"{label:34} {raw:8,} {packed:8,} {raw * HERTZ[video] // total:8,}"
        f" {predicted / total - 1:+9.1%} {max(errors, key=abs):+8.1%}"
    )


def list_line(options: tuple[str, ...]) -> str:
    """The `disk` line that gives the report the same options."""
    return "disk " + " ".join(f"{a[2:]}={b}" for a, b in zip(options[::2], options[1::2])) + "\n"


def main(arguments: list[str]) -> None:
    if not ORIGINAL_ROMS:
        sys.exit(__doc__)
    print(f"{'':34} {'raw':>8} {'packed':>8} {'bytes/s':>8} {'predicted':>9} {'worst':>8}")
    sets = {"noise": [noise(40960, seed) for seed in range(4)]}
    if arguments:
        sets["files"] = [Path(name).read_bytes()[LOAD_ADDRESS_SIZE:] for name in arguments]
    for name, parts in sets.items():
        rate(name, parts)
        rate(f"{name}, NTSC", parts, video="ntsc")
        for rpm in (285, 303, 315):
            rate(f"{name}, {rpm} rpm", parts, rpm=rpm)
        rate(f"{name}, music, busy=10", parts, "--busy", "10", busy=MUSIC_CYCLES)
        rate(f"{name}, music not declared", parts, busy=MUSIC_CYCLES)
    rate("KERNAL loader", [noise(size, size) for size in (300, 3000, 9000)], "--loader", "kernal")
