"""Prints name, worst-frame cycles and bytes of the runtime's routines, counted on the CPU core."""

from pathlib import Path

from .measure import BUILD, measure


def main(arguments: list[str]) -> None:
    for source in sorted(Path(__file__).parent.glob("runtime_*.c")):
        if not arguments or source.stem.removeprefix("runtime_") in arguments:
            print(measure(BUILD / "tests" / f"bench_{source.stem}").output, end="")
