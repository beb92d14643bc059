"""Builds disks with a game that checks its loads, and runs them on several kinds of drive."""

import random
import re
import shutil
from itertools import accumulate
from pathlib import Path

from harness import BASIC_START, ORIGINAL_ROMS, ROOT, Case

ERROR_ID, ERROR_NO_SAVE, ERROR_READ, ERROR_WRITE, ERROR_SIDE = 1, 3, 4, 5, 16
HEAD = "reserve vars $02-$0f\nreserve kernal $90-$ff\ncode game game.prg region=$0801-$0fff\n"
MARK = "sta MARK"


def noise(size, seed=0):
    return random.Random(seed).randbytes(size)


def text(size, seed=0):
    """Bytes that pack to about half."""
    chance = random.Random(seed)
    words = [chance.randbytes(chance.randrange(2, 7)) for _ in range(size // 40 + 2)]
    return b"".join(chance.choices(words, k=size))[:size]


def load(name, error=0):
    return f"call cp_load, {name}_id, {error}"


def check(address, content):
    running = list(accumulate(content))
    return f"check {address}, {len(content)}, {running[-1] % 256 | sum(running) % 256 << 8}"


def sector_number(track, sector):
    sizes = [21] * 17 + [19] * 7 + [18] * 6 + [17] * 5
    return sum(sizes[: track - 1]) + sector


def chain_of(image, name):
    """The sector numbers of the file whose name starts so."""
    at = image.index(name, sector_number(18, 1) * 256, sector_number(19, 0) * 256) - 2
    chain = []
    while image[at]:
        chain.append(sector_number(image[at], image[at + 1]))
        at = chain[-1] * 256
    return chain


class DiskCase(Case):
    def build(self, entries, steps, *options, port=0x35, busy=0, sprites=0):
        """Makes game.d64 from lines of a list and lines of disk_game.inc's macros."""
        self.write("project.list", HEAD + "\n".join(entries) + "\n")
        self.symbols()
        source = BASIC_START + '.include "disk_game.inc"\n' + "\n".join(steps) + "\nrts"
        self.assemble("game", source, defines={"PORT": port, "BUSY": busy, "SPRITES": sprites})
        self.c64pack("disk", "project.list", "-o", "game.d64", *options)

    def data(self, name, content, options="at=$1000 slot=scene"):
        self.write(f"{name}.bin", content)
        return f"data {name} {name}.bin {options}"

    def true_drive(self):
        """The options for a 1541: with Commodore's ROMs if they are at hand, else with ours."""
        if ORIGINAL_ROMS:
            return ["--roms", ORIGINAL_ROMS]
        if not (self.dir / "roms").exists():
            shutil.copytree("/usr/share/open-roms/C64", self.dir / "roms")
            source = Path(__file__).with_name("standin-1541.s")
            self.tool("ca65", "-I", ROOT / "runtime", "-o", "standin.o", source)
            self.tool("ld65", "-t", "none", "-o", "roms/dos1541", "standin.o")
        return ["--roms", self.dir / "roms"]

    def play(self, drive, vice=(), on_mark=None, monitor="", cycles=30_000_000, **options):
        """Runs game.d64, and returns the cycle of each write to MARK, and of `monitor`'s traces."""
        script = "trace store d7fe\n"
        if on_mark:
            script += 'command 1 "{}"\n'.format(on_mark.replace('"', '\\"'))
        log = self.dir / "monitor.log"
        log.unlink(missing_ok=True)
        words = [*vice, "-moncommands", self.write("monitor", script + monitor)]
        words += ["-monlog", "-monlogname", log]
        extra = [part for word in words for part in ("--vice", word)]
        self.run_ = self.vice("game.d64", *drive, *extra, cycles=cycles, **options)
        marks = re.findall(r"^\.C:.* (\d+)$", log.read_text("latin-1"), re.MULTILINE)
        return [int(cycle) for cycle in marks]

    def damage(self, sector, code):
        """Adds error bytes to game.d64: 2 is a missing header, and 5 a wrong checksum."""
        errors = bytearray([1] * 683)
        errors[sector] = code
        self.write("game.d64", self.read("game.d64")[:174848] + errors)
