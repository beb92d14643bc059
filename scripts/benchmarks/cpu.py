"""Emulated cycles a second of the CPU core, on a loop of loads, arithmetic, stores and branches."""

import subprocess
import tempfile
from pathlib import Path

from .measure import BUILD, measure

WORK = """
        .word $1000
        .org $1000
        lda #$20
        sta $03
outer:  lda ($02),y
        adc $3000,x
        rol
        sta $2000,y
        bpl :+
        inc $3000,x
:       iny
        bne outer
        inx
        bne outer
        dec $04
        bne outer
        rts
"""


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "work.s").write_text(WORK)
        subprocess.run(["cl65", "-t", "none", "-o", "work.prg", "work.s"], cwd=folder, check=True)
        run = measure(BUILD / "tests/bench_cpu", Path(folder, "work.prg"))
    print(f"{int(run.output.split()[0]) / run.cpu_seconds / 1e6:.0f} million cycles a second")
