"""What the end-to-end tests share: a scratch folder, c64pack, ca65 and VICE."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("C64PACK_BUILD", ROOT / "build")).resolve()
C64PACK = BUILD / "c64pack"
FIXTURES = ROOT / "tests" / "fixtures"
ORIGINAL_ROMS = os.environ.get("C64PACK_ROMS")
VIDEO = ("pal", "ntsc")
SCREEN_ORIGIN = {"pal": (32, 35), "ntsc": (32, 23)}
CYCLE_LIMIT_STATUS = 124

# The colours of VICE's screenshots under scripts/run-c64.
VICE_COLORS = [
    tuple(bytes.fromhex(rgb))
    for rgb in """000000 ffffff 96282e 5bd6ce 9f2dad 41b936 2724c4 eff347
                  9f4815 5e3500 da5f66 474747 787878 91ff84 6864ff aeaeae""".split()
]


@dataclass
class Run:
    """A run in VICE. `status` is the byte written to $D7FF, or CYCLE_LIMIT_STATUS."""

    status: int
    cycles: int
    video: str
    shot: Image.Image
    ram: bytes

    def pixels(self):
        """The 320x200 area as colour numbers, row by row."""
        left, top = SCREEN_ORIGIN[self.video]
        numbers = {rgb: number for number, rgb in enumerate(VICE_COLORS)}
        area = self.shot.crop((left, top, left + 320, top + 200))
        return bytes(numbers[rgb] for rgb in area.getdata())


class Case(unittest.TestCase):
    """Each test works in an empty folder, `self.dir`. File names are relative to it."""

    def setUp(self):
        self.dir = Path(tempfile.mkdtemp(prefix="c64pack-test-"))
        self.addCleanup(shutil.rmtree, self.dir)

    def write(self, name, content):
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else bytes(content))
        return path

    def read(self, name):
        return (self.dir / name).read_bytes()

    def tool(self, *command, status=0, env=None):
        """Runs a program and checks its exit status, unless that is None."""
        # A sanitizer's report must not pass for the refusal of a bad input.
        settings = {"ASAN_OPTIONS": "exitcode=99", "UBSAN_OPTIONS": "exitcode=99"}
        settings["C64PACK_CACHE"] = str(self.dir / ".cache")
        done = subprocess.run(
            [str(word) for word in command],
            cwd=self.dir,
            env={**os.environ, **settings, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            check=False,
        )
        if status is not None:
            said = f"{command}\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
            self.assertEqual(done.returncode, status, said)
        return done

    def c64pack(self, *arguments, status=0):
        return self.tool(C64PACK, *arguments, status=status)

    def refused(self, *arguments, saying):
        """Checks that c64pack refuses the input, with each part of `saying` in its message."""
        message = self.c64pack(*arguments, status=1).stderr
        for part in [saying] if isinstance(saying, str) else saying:
            self.assertIn(part, message)
        return message

    def symbols(self, list_name="project.list"):
        """Writes assets.inc for a list, and returns its symbols."""
        self.c64pack("symbols", list_name, "-o", "assets.inc")
        lines = re.findall(r"^(\w+) *= \$(\w+)", self.read("assets.inc").decode(), re.MULTILINE)
        return {name: int(value, 16) for name, value in lines}

    def assemble(self, name, source, at=0x0801, zero_page=0x90, defines=None):
        """Links ca65 text with c64pack.lib into NAME.prg, and returns its labels."""
        self.write(f"{name}.s", f'.segment "LOADADDR"\n.word {at}\n.code\n{source}\n')
        self.write(
            f"{name}.cfg",
            f"""MEMORY {{ ZP: start = {zero_page}, size = {0x100 - zero_page};
                HEAD: start = 0, size = 2, file = %O;
                MAIN: start = {at}, size = {0x10000 - at}, file = %O; }}
            SEGMENTS {{ ZEROPAGE: load = ZP, type = zp, optional = yes; LOADADDR: load = HEAD;
                CODE: load = MAIN, type = rw; RODATA: load = MAIN, optional = yes;
                DATA: load = MAIN, type = rw, optional = yes;
                ALIGNED: load = MAIN, type = rw, align = 256, optional = yes;
                BSS: load = MAIN, type = bss, optional = yes;
                ALIGNED_BSS: load = MAIN, type = bss, align = 256, optional = yes; }}""",
        )
        switches = [f"-D{key}={value}" for key, value in (defines or {}).items()]
        self.tool("ca65", "-g", "--cpu", "6502X", "-I", ROOT / "runtime/include",
                  "-I", Path(__file__).parent, *switches, f"{name}.s")
        self.tool("ld65", "-C", f"{name}.cfg", "-Ln", f"{name}.labels", "-o", f"{name}.prg",
                  f"{name}.o", BUILD / "c64pack.lib")
        labels = re.findall(r"al (\w+) \.(\w+)", self.read(f"{name}.labels").decode())
        return {label: int(value, 16) for value, label in labels}

    def vice(self, image, *options, video="pal", cycles=20_000_000, ram=False, status=0):
        """Runs an image through scripts/run-c64, and checks the status unless that is None."""
        command = [ROOT / "scripts/run-c64", "--cycles", cycles, "--shot", "vice.png", *options]
        command += ["--ntsc"] * (video == "ntsc") + ["--ram", "vice.ram"] * ram
        done = self.tool(*command, image, status=status)
        elapsed = re.search(r"(\d+) cycles", done.stderr)
        self.assertTrue(elapsed and done.returncode != 125, done.stderr)
        with Image.open(self.dir / "vice.png") as shot:
            memory = self.read("vice.ram") if ram else b""
            return Run(done.returncode, int(elapsed[1]), video, shot.convert("RGB"), memory)

    def shown(self, image, video="pal", cycles=6_000_000):
        """The picture that an image shows after so many cycles, as colour numbers."""
        return self.vice(image, video=video, cycles=cycles, status=CYCLE_LIMIT_STATUS).pixels()

    def assert_same(self, actual, expected, width=0):
        """Compares long byte strings, and names the first difference."""
        if bytes(actual) == bytes(expected):
            return
        self.assertEqual(len(actual), len(expected))
        wrong = [i for i, (a, b) in enumerate(zip(actual, expected)) if a != b]
        at = wrong[0]
        place = f"{at % width},{at // width}" if width else f"${at:04x}"
        self.fail(f"{len(wrong)} differ; the first at {place} is {actual[at]}, not {expected[at]}")


# Starts a program at $0801 from BASIC; the code follows it.
BASIC_START = '.word :+, 1\n.byte $9e, "2061", 0\n: .word 0\n'
