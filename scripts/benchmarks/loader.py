"""What loading from a cartridge costs in VICE, with the screen off.

usage: scripts/bench loader CORPUS

Each file of the folder is loaded with `lz`, and compared with its decoder run memory to memory.
"""

import json
import sys
from pathlib import Path

from benchmarks.measure import ROOT

sys.path.insert(0, str(ROOT / "tests" / "e2e"))
from loader_game import GameCase  # noqa: E402

LARGEST_FILE = 0xD000


def load_times(rig: GameCase, files: list[Path]) -> None:
    for number, file in enumerate(files):
        rig.data(f"file{number}", file.read_bytes(), "at=$2800 slot=scene")
    rig.write_list(canary="$0400")
    print(f"{'':12} {'cp_load':>10} {'decoder':>10} {'ratio':>6} {'reported':>9}")
    for medium in "easyflash", "magicdesk", "gmod2":
        total = sum(rig.time_loads(medium, list(rig.contents)))
        report = rig.c64pack("report", "project.list", "--medium", medium, "--json").stdout
        rows = [row for row in json.loads(report)["entries"] if row["name"] in rig.contents]
        alone, reported = (sum(row[key] for row in rows) for key in ("cycles", "load_cycles"))
        print(f"{medium:12} {total:10,} {alone:10,} {total / alone:6.3f} {reported / total - 1:+9.1%}")


def delays(rig: GameCase) -> None:
    rig.add_awkward_loads(250)
    for medium in "easyflash", "prg":
        for port in 0x35, 0x36:
            print(f"{medium}, $01 = ${port:x}: an IRQ waits {rig.irq_delay(medium, port)} cycles at most")


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        sys.exit(__doc__)
    files = sorted(path for path in Path(arguments[0]).iterdir() if path.suffix != ".tsv")
    for part in (
        lambda rig: load_times(rig, [file for file in files if file.stat().st_size <= LARGEST_FILE]),
        delays,
    ):
        rig = GameCase()
        rig.setUp()
        try:
            part(rig)
        finally:
            rig.doCleanups()
