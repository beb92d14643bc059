"""Self-extractors of a folder of .prg files: bytes, and cycles to the start, beside Dali's smallest."""

import json
import shutil
import tempfile
from pathlib import Path

from .measure import BUILD, C64PACK, measure

CODECS = ("fast", "lz", "max", "dense")
RETURN = "0xcf00"


def dali(program: Path, output: Path) -> tuple[int, int]:
    measure("dali", "--sfx", RETURN, "--small", "-o", output, program)
    run = measure(BUILD / "tests/bench_cpu", output, RETURN)
    return output.stat().st_size, int(run.output.split()[0])


def ours(program: Path, output: Path, codec: str) -> tuple[int, int]:
    options = ("--sfx", "--start", RETURN, "--codec", codec, "--json")
    result = json.loads(measure(C64PACK, "crunch", program, "-o", output, *options).output)
    return result["packed"], result["cycles"]


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        raise SystemExit("usage: scripts/bench sfx FOLDER")
    names = [*CODECS, *(["dali"] if shutil.which("dali") else [])]
    print("program\traw", *(f"{name}\tcycles" for name in names), sep="\t")
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "out.prg")
        for program in sorted(Path(arguments[0]).glob("*.prg")):
            pairs = [dali(program, output) if name == "dali" else ours(program, output, name) for name in names]
            rows.append([program.stat().st_size, *(figure for pair in pairs for figure in pair)])
            print(program.name, *rows[-1], sep="\t")
    print("total", *map(sum, zip(*rows)), sep="\t")
