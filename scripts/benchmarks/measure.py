"""Runs programs and times them."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("C64PACK_BUILD", ROOT / "build")).resolve()
C64PACK = BUILD / "c64pack"


@dataclass
class Measured:
    output: str
    cpu_seconds: float
    wall_seconds: float
    peak_kilobytes: int


def measure(*command: str | Path, cwd: Path | None = None) -> Measured:
    """Runs a command once, and ends the benchmark if it fails."""
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed:\n{output}")
    wall = time.perf_counter() - start
    return Measured(output, usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss)
