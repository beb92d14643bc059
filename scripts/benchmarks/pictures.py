"""Converts a corpus of pictures, checks the results, and measures the bitmaps beside SPOT.

usage: scripts/bench pictures CORPUS [--vice]

CORPUS is a folder of pictures with SOURCES.tsv (columns file, kind and expected) and peers.tsv
(file, peer and zx0_bytes). With --vice, each 320x200 PNG bitmap must also appear in VICE from both
kinds of cartridge on PAL and NTSC, and every other picture from a PRG file.
"""

import csv
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from benchmarks.measure import C64PACK, ROOT, measure

sys.path.append(str(ROOT / "tests" / "e2e"))
from harness import SCREEN_ORIGIN, VICE_COLORS  # noqa: E402
from picture_tools import draw_planes  # noqa: E402

MODES = {
    "koala": "koala",
    "native-koala": "koala",
    "hires": "hires",
    "native-hires": "hires",
    "chars-hires": "chars-hires",
    "petscii": "chars-hires",
    "chars-mc": "chars-mc",
    "chars-mixed": "chars-mc",
    "chars-ecm": "chars-ecm",
}


@dataclass
class Picture:
    path: Path
    kind: str
    facts: dict[str, str]


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def read_corpus(folder: Path) -> list[Picture]:
    return [
        Picture(folder / row["file"], row["kind"], dict(re.findall(r"([^ ;=]+)=([^;]*)", row["expected"])))
        for row in read_table(folder / "SOURCES.tsv")
        if row["kind"] in MODES or row["kind"] == "illegal"
    ]


def expected_checksum(picture: Picture) -> int:
    """The recorded one, or else that of the source under the recorded map of colours."""
    if "index_crc32" in picture.facts:
        return int(picture.facts["index_crc32"], 16)
    pairs = (pair.split(":") for pair in picture.facts["rgb_map"].split())
    numbers = {tuple(bytes.fromhex(rgb)): int(number) for rgb, number in pairs}
    with Image.open(picture.path) as image:
        screen = image.convert("RGB").resize((320, 200), Image.Resampling.NEAREST)
    return zlib.crc32(bytes(numbers[rgb] for rgb in screen.getdata()))


def is_refused_rightly(picture: Picture, work: Path) -> bool:
    done = subprocess.run(
        [C64PACK, "img", picture.path], cwd=work, capture_output=True, text=True, check=False
    )
    cells = picture.facts.get("those_col,row") or picture.facts["first_bad_col,row"]
    return done.returncode == 1 and all(f"cell {cell} " in done.stderr for cell in cells.split())


def converts_rightly(picture: Picture, work: Path) -> bool:
    """Checks the planes and the preview, in the recorded mode and in the one that is found."""
    choices: list[list[str]] = [[], ["--mode", MODES[picture.kind]]]
    for options in choices:
        measure(C64PACK, "img", picture.path, *options, "-o", work / "out")
        measure(C64PACK, "img", picture.path, *options, "-o", work / "out.png")
        with Image.open(work / "out.png") as preview:
            sums = {zlib.crc32(draw_planes(work / "out")), zlib.crc32(preview.tobytes())}
        if sums != {expected_checksum(picture)}:
            return False
    meta = json.loads((work / "out.meta.json").read_text())
    return bool(meta.get("char_count", 0) <= int(picture.facts.get("chars_at_most", 256)))


def checksum_in_vice(image: Path, video: str) -> int:
    shot = image.with_name("shot.png")
    shot.unlink(missing_ok=True)
    command: list[str | Path] = [ROOT / "scripts/run-c64", "--cycles", "6000000", "--shot", shot]
    subprocess.run([*command, *["--ntsc"] * (video == "ntsc"), image], capture_output=True, check=False)
    left, top = SCREEN_ORIGIN[video]
    numbers = {rgb: number for number, rgb in enumerate(VICE_COLORS)}
    with Image.open(shot) as whole:
        screen = whole.convert("RGB").crop((left, top, left + 320, top + 200))
    return zlib.crc32(bytes(numbers[rgb] for rgb in screen.getdata()))


def write_list(picture: Picture, work: Path) -> Path:
    path = work / "project.list"
    path.write_text(f'img picture "{picture.path}" mode={MODES[picture.kind]}\n')
    return path


def appears_in_vice(picture: Picture, work: Path) -> bool:
    images = []
    is_plain = picture.facts.get("size") == "320x200" and picture.path.suffix == ".png"
    if is_plain and picture.kind in ("koala", "hires"):
        for medium in ("easyflash", "magicdesk"):
            images.append(work / f"{medium}.crt")
            measure(C64PACK, "cart", write_list(picture, work), "--type", medium, "-o", images[-1])
    else:
        images.append(work / "out.prg")
        measure(C64PACK, "img", picture.path, "--mode", MODES[picture.kind], "-o", images[-1])
    sums = {checksum_in_vice(image, video) for image in images for video in SCREEN_ORIGIN}
    return sums == {expected_checksum(picture)}


def check(pictures: list[Picture], work: Path, in_vice: bool) -> int:
    failures = 0
    for picture in pictures:
        if picture.kind == "illegal":
            right = is_refused_rightly(picture, work)
        else:
            right = converts_rightly(picture, work)
            right = right and (not in_vice or appears_in_vice(picture, work))
        print(f"{picture.path.name:44} {'ok' if right else 'WRONG'}", flush=True)
        failures += not right
    return failures


def spot_milliseconds(picture: Picture, work: Path) -> float:
    """SPOT gets the plain 320x200 picture, which is all that it reads."""
    if not shutil.which("spot"):
        return float("nan")
    measure(C64PACK, "img", picture.path, "-o", work / "plain.png")
    return 1000 * measure("spot", work / "plain.png", "-o", work / "spot", "-f", "msc").cpu_seconds


def compare(pictures: list[Picture], peers: list[dict[str, str]], work: Path) -> None:
    spot = {row["file"]: int(row["zx0_bytes"]) for row in peers if row["peer"].startswith("spot")}
    print(f"\n{'':44} {'packed':>8} {'SPOT':>8} {'ms':>8} {'SPOT':>8}")
    rows = []
    for picture in (picture for picture in pictures if picture.path.name in spot):
        report = measure(C64PACK, "report", write_list(picture, work), "--json", "--quiet").output
        packed = json.loads(report)["entries"][0]["packed"]
        own = 1000 * measure(C64PACK, "img", picture.path, "-o", work / "out").cpu_seconds
        rows.append((packed, spot[picture.path.name], own, spot_milliseconds(picture, work)))
        print(f"{picture.path.name:44}", *(f"{figure:8.0f}" for figure in rows[-1]))
    totals = [sum(column) for column in zip(*rows)]
    print(f"{'total':44}", *(f"{figure:8.0f}" for figure in totals))
    print(f"bytes {totals[0] / totals[1]:.4f} of SPOT's, time {totals[2] / totals[3]:.2f}")


def main(arguments: list[str]) -> None:
    if not arguments or arguments[1:] not in ([], ["--vice"]):
        sys.exit(__doc__)
    folder = Path(arguments[0]).resolve()
    pictures = read_corpus(folder)
    with tempfile.TemporaryDirectory() as work:
        failures = check(pictures, Path(work), in_vice="--vice" in arguments)
        compare(pictures, read_table(folder / "peers.tsv"), Path(work))
    if failures:
        sys.exit(f"{failures} of {len(pictures)} pictures are wrong")
