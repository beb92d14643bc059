"""Writes lists and games that load their entries and check every byte, for the media's tests."""

import random
import re

from disk_rig import DiskCase
from harness import ORIGINAL_ROMS, Case

# The command and options of each medium.
MEDIA = {
    "easyflash": ("cart", "--type", "easyflash"),
    "magicdesk": ("cart", "--type", "magicdesk"),
    "gmod2": ("cart", "--type", "gmod2"),
    "c64gs": ("cart", "--type", "c64gs"),
    "8k": ("cart", "--type", "8k"),
    "16k": ("cart", "--type", "16k"),
    "prg": ("prg",),
    "disk": ("disk",),
}
EXTENSIONS = {"cart": "crt", "prg": "prg", "disk": "d64"}
ROMS = ("--roms", ORIGINAL_ROMS) if ORIGINAL_ROMS else ()
RAM, COLOR_RAM = 0x34, 0x35
STEP, LONGEST_WAIT = 0x09, 0x0F


def sample(size, seed, noise=0.3):
    """Bytes with repeats near and far, runs, and so much noise."""
    rng = random.Random(seed)
    data = bytearray(rng.randbytes(8))
    while len(data) < size:
        kind, length = rng.random(), rng.randint(2, 24)
        if kind < noise:
            data += rng.randbytes(length)
        elif kind < noise + 0.1:
            data += rng.randbytes(1) * length
        else:
            start = rng.randrange(len(data))
            data += data[start : start + length]
    return bytes(data[:size])


def sums(data):
    """What add_to_sums in loader_game.inc makes of the bytes."""
    first = second = third = 0
    for byte in data:
        first = (first & 0xFF) + byte
        second = (second & 0xFF) + (first & 0xFF) + (first >> 8)
        third = (third + (second & 0xFF) + (second >> 8)) & 0xFF
    return third << 16 | (second & 0xFF) << 8 | first & 0xFF


class GameCase(Case):
    """`lines` become the list after the game's own, and `steps` the game's code."""

    def setUp(self):
        super().setUp()
        self.lines, self.steps, self.contents = [], [], {}

    def data(self, name, content, options=""):
        self.write(f"{name}.bin", content)
        self.lines.append(f"data {name} {name}.bin {options}")
        self.contents[name] = bytes(content)

    def call(self, routine, name, error=0):
        self.steps.append(f"call {routine}, {name}_id, {error}")

    def check(self, name, address=None, content=None, seen_with=RAM):
        content = self.contents[name] if content is None else content
        self.steps.append(f"check {address or name}, {len(content)}, {sums(content)}, {seen_with}")

    def load(self, name, *members):
        self.call("cp_load", name)
        for member in members or [name]:
            self.check(member)

    def load_to(self, name, address, error=0):
        self.steps.append(f"lda #<{address}\nsta cp_load_dst\nlda #>{address}\nsta cp_load_dst + 1")
        self.call("cp_load_to", name, error)
        if not error:
            self.check(name, address)

    def stream(self, name):
        self.call("cp_open", name)
        total = sums(self.contents[name])
        self.steps.append(f"lda #<{total}\nldx #>{total}\nldy #^{total}\njsr check_stream")

    def write_list(self, region="$0801-$17ff", canary="$9fff", code_options=""):
        own = [
            'title "Test 1"',
            "reserve variables $02-$1f",
            f"reserve canary {canary}-{canary}",
            f"code game game.prg region={region} {code_options}",
        ]
        self.write("project.list", "\n".join(own + self.lines) + "\n")
        return self.symbols()

    def make_game(self, port=0x35, irq=1009, nmi=0):
        source = "\n".join(['.include "loader_game.inc"', *self.steps, "finish"])
        defines = {"GAME_PORT": port, "IRQ_PERIOD": irq, "NMI_PERIOD": nmi}
        return self.assemble("game", source, defines=defines)

    def build(self, medium, *options, name="out"):
        command, *own = MEDIA[medium]
        image = f"{name}.{EXTENSIONS[command]}"
        self.c64pack(command, "project.list", "-o", image, *own, *options)
        return image

    def play(self, image, *options, cycles=60_000_000, **settings):
        """Runs the game to its good end. A failure names the step."""
        roms = DiskCase.true_drive(self) if image == "disk.d64" else ROMS
        run = self.vice(image, *roms, *options, cycles=cycles, status=None, **settings)
        if run.status and "--write" not in options:
            settings["ram"] = True
            ram = self.vice(image, *roms, *options, cycles=cycles, status=None, **settings).ram
            number = int.from_bytes(ram[STEP : STEP + 2], "little")
            counted = [step for step in self.steps if step.startswith(("call ", "check "))]
            self.fail(f"status {run.status} at step {number}: {counted[number - 1 : number]}")
        self.assertEqual(run.status, 0)
        return run

    def time_loads(self, medium, names):
        """The cycles of cp_load for each entry, with its JSR and RTS, and without interrupts."""
        mark, around = "sta $d7fe", 4 + 2 + 2
        self.steps = [mark]
        self.steps += [f"lda #<{name}_id\nldx #>{name}_id\njsr cp_load\n{mark}" for name in names]
        self.check(names[-1])
        self.make_game(irq=0)
        log = self.dir / f"{medium}.log"
        words = ["-moncommands", self.write("monitor", "trace store d7fe\n")]
        words += ["-monlog", "-monlogname", log]
        self.play(self.build(medium), *(part for word in words for part in ("--vice", word)))
        marks = [int(at) for at in re.findall(r"(?m)STA \$D7FE.* (\d+)$", log.read_text("latin-1"))]
        self.assertEqual(len(marks), len(names) + 1)
        return [end - start - around for start, end in zip(marks, marks[1:])]

    def add_awkward_loads(self, repeats):
        """Loads under each ROM and I/O, and many short calls."""
        for name, address in ("rom", 0x9000), ("io", 0xCFF0), ("kernal", 0xF000):
            self.data(name, sample(600, address), f"at={address} slot=scene")
        self.data("noise", sample(1500, 9, noise=0.9), "at=$a000 slot=scene codec=raw")
        self.data("tiny", b"x", "at=$3000 slot=scene")
        for name in self.contents:
            self.load(name)
        self.stream("noise")
        self.steps.append(f"lda #{repeats}\nsta $1f\nrepeat:")
        self.steps += ["call cp_load, tiny_id, 0", "call cp_load, $1234, cp_error_id"]
        self.steps.append("dec $1f\nbne repeat")
        self.write_list()

    def irq_delay(self, medium, port):
        """By how many cycles the steps' calls delay an IRQ at most."""
        steps, waits = self.steps, []
        idle = ["ldy #200\n: dex\nbne :-\ndey\nbne :-"]
        for self.steps in idle, [step for step in steps if not step.startswith("check ")]:
            self.make_game(port, irq=997)
            ram = self.play(self.build(medium), ram=True).ram
            waits.append(int.from_bytes(ram[LONGEST_WAIT : LONGEST_WAIT + 2], "little"))
        self.steps = steps
        return waits[1] - waits[0]
