"""CPU time and peak memory of each command on a usual input and on ten times that, under a 1 GB cap.

usage: scripts/bench scaling [WORD]   only the jobs with that word in their name
"""

import tempfile
from pathlib import Path

from .measure import measure_capped
from .scaling_jobs import JOBS


def main(arguments: list[str]) -> None:
    print(f"{'job':34} {'size':>7} {'ms':>7} {'MB':>4} {'x10 ms':>7} {'MB':>4}")
    for name, (job, usual) in JOBS.items():
        if not all(word in name for word in arguments):
            continue
        line = f"{name:34} {usual:7}"
        for size in (usual, usual * 10):
            with tempfile.TemporaryDirectory() as folder:
                run = measure_capped(job(Path(folder), size), Path(folder))
            if run.status:
                raise SystemExit(f"{name} failed at {size}:\n{run.output}")
            line += f" {run.cpu_seconds * 1000:7.0f} {run.peak_kilobytes / 1024:4.0f}"
        print(line, flush=True)
