"""Packs every file in a folder with each codec: scripts/bench CORPUS [PLOT.svg]

A peers.tsv in the folder, or in its folder `streams`, gives other crunchers' bytes and cycles.
Those that are on PATH are also run, for their host time.
"""

import csv
import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .codecs_plot import Point, draw
from .measure import C64PACK, Measured, measure

# Each codec's peer, by its name in peers.tsv.
CODECS = {
    "raw": None,
    "rle": None,
    "fast": "tscrunch-extreme",
    "lz": "dali",
    "max": "exomizer",
    "dense": "upkr",
}
PEER_COMMANDS = {
    "tscrunch-extreme": "tscrunch -q IN OUT",
    "dali": "dali --binfile --no-inplace -o OUT IN",
    "exomizer": "exomizer raw -q -b -o OUT IN",
    "upkr": "upkr -9 IN OUT",
}
PLOTTED_PEERS = (*PEER_COMMANDS, "byteboozer2", "lzsa1", "lzsa2", "pucrunch")


@dataclass
class Totals:
    """A figure that is not known is 0."""

    packed: int = 0
    cycles: int = 0
    seconds: float = 0
    peak_kilobytes: int = 0

    def add_run(self, run: Measured) -> None:
        self.seconds += run.cpu_seconds
        self.peak_kilobytes = max(self.peak_kilobytes, run.peak_kilobytes)


def recorded_peers(table: Path) -> dict[str, Totals]:
    peers: dict[str, Totals] = {}
    if table.exists():
        with table.open(newline="") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                totals = peers.setdefault(row["peer"], Totals())
                totals.packed += int(row["packed_bytes"])
                totals.cycles += int(row["decode_cycles"])
    return peers


def run_codec(codec: str, files: list[Path], output: Path) -> Totals:
    totals = Totals()
    for file in files:
        run = measure(C64PACK, "crunch", file, "-o", output, "--codec", codec, "--json")
        result = json.loads(run.output)
        totals.packed += result["packed"]
        totals.cycles += result["cycles"]
        totals.add_run(run)
    return totals


def run_peer(name: str, files: list[Path], output: Path, recorded: Totals) -> Totals:
    words = PEER_COMMANDS[name].split()
    if not shutil.which(words[0]):
        return recorded
    totals = Totals(cycles=recorded.cycles)
    for file in files:
        paths = {"IN": str(file), "OUT": str(output)}
        totals.add_run(measure(*(paths.get(word, word) for word in words)))
        totals.packed += output.stat().st_size
    totals.packed = recorded.packed or totals.packed
    return totals


def print_row(name: str, totals: Totals, raw: int, peer: Totals) -> None:
    def cell(value: float, form: str, peer_value: float) -> str:
        ratio = f" ({value / peer_value:.3f}x)" if peer_value else ""
        return f"{value:{form}}{ratio}" if value else ""

    cells = [
        cell(totals.packed, ",", peer.packed),
        cell(totals.cycles / raw, ".1f", peer.cycles / raw),
        cell(totals.seconds, ".2f", peer.seconds),
        cell(totals.peak_kilobytes / 1024, ".0f", 0),
    ]
    print(f"| {name:16} |", " | ".join(f"{text:16}" for text in cells), "|", flush=True)


def plot(ours: dict[str, Totals], peers: dict[str, Totals], raw: int) -> str:
    def points(all_totals: dict[str, Totals], names: list[str]) -> list[Point]:
        known = [(name, all_totals.get(name, Totals())) for name in names]
        return [Point(name, t.cycles / raw, 100 * t.packed / raw) for name, t in known if t.cycles]

    rivals = [codec for codec, peer in CODECS.items() if peer]
    return draw(points(ours, rivals), points(peers, list(PLOTTED_PEERS)))


def main(arguments: list[str]) -> None:
    folder = Path(arguments[0])
    folder = folder / "streams" if (folder / "streams").is_dir() else folder
    files = sorted(path for path in folder.iterdir() if path.is_file() and path.suffix != ".tsv")
    raw = sum(file.stat().st_size for file in files)
    peers = recorded_peers(folder / "peers.tsv")
    ours = {}
    print(f"{len(files)} files, {raw:,} bytes\n")
    titles = ("Packer", "Bytes", "Cycles a byte", "Host CPU, s", "Host peak, MB")
    print("|", " | ".join(f"{title:16}" for title in titles), "|")
    print("| ---------------- " * len(titles) + "|")
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "packed")
        for codec, name in CODECS.items():
            peer = run_peer(name, files, output, peers.get(name, Totals())) if name else Totals()
            if name and peer.packed:
                print_row(name, peer, raw, Totals())
            ours[codec] = run_codec(codec, files, output)
            print_row(f"`{codec}`", ours[codec], raw, peer)
    if arguments[1:]:
        Path(arguments[1]).write_text(plot(ours, peers, raw))
