"""Wall time of cold builds and of rebuilds, for a game of 150 files and for ten times that."""

import random
import tempfile
from pathlib import Path

from .measure import C64PACK, measure

GAME_BYTES = 280_000
FILES = 150


def write_game(folder: Path, material: bytes, files: int, size: int) -> None:
    """Cuts the files from the material, each with its own byte values so that none is cached twice."""
    generator = random.Random(files)
    lines = ["code game game.prg region=$0801-$1fff"]
    (folder / "game.prg").write_bytes(b"\x01\x08\x60")
    for number in range(files):
        start = generator.randrange(len(material) - size)
        values = bytes(generator.sample(range(256), 256))
        (folder / f"{number}.bin").write_bytes(material[start : start + size].translate(values))
        lines.append(f"data part{number} {number}.bin slot=s{number % 8}")
    (folder / "project.list").write_text("\n".join(lines))


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        raise SystemExit("usage: scripts/bench builds CORPUS")
    paths = sorted(path for path in Path(arguments[0]).iterdir() if path.suffix != ".tsv")
    material = b"".join(path.read_bytes() for path in paths)
    print("files\tbytes\tcommand\tcold s\tcold CPU s\tone changed s\tone changed CPU s")
    usual = GAME_BYTES // FILES
    for files, size, command in (
        (FILES, usual, "cart"),
        (FILES, usual, "disk"),
        (FILES, usual // 2, "cart"),
        (FILES * 10, usual // 2, "cart"),
    ):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_game(folder, material, files, size)
            build = (command, "project.list", "-o", "image", "--cache", "cache")
            cold = measure(C64PACK, *build, cwd=folder)
            (folder / "7.bin").write_bytes(material[:size])
            warm = measure(C64PACK, *build, cwd=folder)
        times = (cold.wall_seconds, cold.cpu_seconds, warm.wall_seconds, warm.cpu_seconds)
        print(files, files * size, command, *(f"{time:.2f}" for time in times), sep="\t")
