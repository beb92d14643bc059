"""How often colours in an unknown palette get wrong numbers, and how often they are refused."""

import subprocess

from .measure import BUILD


def main(arguments: list[str]) -> None:
    subprocess.run([BUILD / "tests/bench_palettes", *arguments], check=True)
