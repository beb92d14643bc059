"""What a run costs when there is next to nothing to do.

usage: scripts/bench startup [OTHER_C64PACK...]
"""

import shutil
import statistics
import tempfile
from pathlib import Path

from .measure import C64PACK, ROOT, measure

ROUNDS = 300


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "in").write_bytes((ROOT / "LICENSE").read_bytes()[:1000])
        commands: list[list[str]] = []
        for program in [str(C64PACK), *(str(Path(other).resolve()) for other in arguments)]:
            commands += [[program, "--version"], [program, "crunch", "in", "-o", "out", "--codec", "fast"]]
        if shutil.which("tscrunch"):
            commands.append(["tscrunch", "in", "out"])

        seconds: list[list[float]] = [[] for _ in commands]
        for _ in range(ROUNDS):
            for command, times in zip(commands, seconds):
                (folder / "out").unlink(missing_ok=True)
                times.append(measure(*command, cwd=folder).cpu_seconds)
        for command, times in zip(commands, seconds):
            print(f"{statistics.median(times) * 1000:6.2f} ms of CPU  {' '.join(command)}")
