"""Runs programs and times them."""

import os
import resource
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
    status: int = 0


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


def measure_capped(arguments: str, folder: Path) -> Measured:
    """Runs c64pack with 1 GB of address space. The output is its messages."""
    # A child starts as a copy of this large process, so a small one in between measures.
    command = ["prlimit", "--as=1000000000", "--cpu=20", "/usr/bin/time", "-q", "-o", "usage", "-f", "%M"]
    start, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([*command, C64PACK, *arguments.split()], cwd=folder, check=False,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, errors="replace")
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Measured(done.stderr, cpu, wall, int((folder / "usage").read_text()), done.returncode)
