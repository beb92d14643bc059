"""Program files: spare RAM, `once`, --split, --autostart and the other forms."""

import random
import re
import unittest

from harness import ORIGINAL_ROMS, VIDEO
from loader_game import ROMS, GameCase, sample

EXIT = "lda #0\nsta $d7ff\n"


class Programs(GameCase):
    def test_boots_over_its_own_packed_bytes(self):
        """Memory is nearly full, in a seeded mix of sizes and codecs."""
        for seed in range(4):
            rng = random.Random(seed)
            self.lines, self.steps, self.contents = [], [], {}
            cuts = sorted(rng.sample(range(0x2000, 0x9F00), 3))
            high = sorted(rng.sample(range(0xA000, 0xFFF0), 2))
            bounds = list(zip([0x1F00, *cuts], [*cuts, 0x9FFF]))
            bounds += zip([0xA000, *high], [*high, 0xFFFA])
            for number, (start, end) in enumerate(rng.sample(bounds, len(bounds))):
                content = sample(end - start, rng.random(), rng.choice([0.1, 0.3, 0.7]))
                self.data(f"part{number}", content, f"at={start} codec=lz")
                self.check(f"part{number}")
            self.data("later", sample(100, seed), "at=$0400 slot=scene")
            self.load("later")
            self.call("cp_load", "part0", "cp_error_gone")
            self.write_list(region="$0801-$0fff")
            self.make_game()
            with self.subTest(seed):
                self.play(self.build("prg"), video=VIDEO[seed % 2])

    def once_list(self, once):
        self.lines, self.steps = ["reserve rest $a000-$f7ff"], []
        self.data("title", sample(0x3000, 1, 0.8), f"at=$2000 slot=scene {once}")
        self.data("story", sample(0x2000, 2, 0.8), f"at=$2000 slot=scene {once}")
        self.data("level", bytes(0x7FFF), "at=$2000 slot=scene")
        for name in "title", "story", "level", "level":
            self.load(name)
        self.call("cp_load", "title", "cp_error_gone")
        self.write_list(region="$0801-$0fff")
        self.make_game()

    def test_once_frees_packed_copies(self):
        self.once_list("")
        self.refused("prg", "project.list", "-o", "x.prg", saying=["bytes more than", "`once`"])
        self.once_list("once")
        self.play(self.build("prg"))

    def test_a_high_program_is_moved_not_padded(self):
        self.write("project.list", "code game game.prg port=$35\n")
        self.assemble("game", "lda $01\nand #7\neor #5\nsta $d7ff", at=0xF000)
        image = self.build("prg")
        self.assertLess(len(self.read(image)), 256)
        self.play(image)

    def test_a_program_can_return_to_basic(self):
        self.write("project.list", "code game game.prg\n")
        self.assemble("game", "lda #147\njsr $ffd2\nlda #'X'\njmp $ffd2", at=0xC000)
        screen = self.vice(self.build("prg"), *ROMS, cycles=4_000_000, ram=True, status=124).ram
        self.assertEqual(screen[0x400], 24)
        self.assertIn(bytes([18, 5, 1, 4, 25]), screen[0x400:0x500])

    def on_disk(self, *files):
        writes = [word for name in files for word in ("-write", name, name.removesuffix(".prg"))]
        self.tool("c1541", "-format", "test,01", "d64", "test.d64", *writes)
        return "test.d64"

    def test_split(self):
        self.data("resident", sample(300, 1), "at=$3000")
        self.check("resident")
        self.lines.append("group level slot=scene")
        self.data("first", sample(500, 2), "at=$d000")
        self.data("second", sample(200, 3))
        self.lines.append("end")
        self.load("level", "first", "second")
        self.load("second")
        symbols = self.write_list()
        self.make_game()
        image = self.build("prg", "--split")
        others = sorted(path.name for path in self.dir.glob("data ??"))
        self.play(self.on_disk(image, *others))
        self.c64pack("extract", image, "-o", "files")
        self.assertEqual(self.read(f"files/{symbols['first_id']}.bin"), self.contents["first"])

    def test_autostart(self):
        """The program notes the vectors and the video standard, which RUN would leave the same."""
        self.write("project.list", "code game game.prg\n")
        code = f"ldx #31\n: lda $0314,x\nsta $c000,x\ndex\nbpl :-\nlda $02a6\nsta $c020\n{EXIT}"
        for video in VIDEO:
            self.assemble("game", code, at=0x2000)
            expected = self.play(self.build("prg"), video=video, ram=True).ram[0xC000:0xC021]
            for at, filler in (0x2000, 0), (0x0120, 0x300):
                content = sample(0x100, 1) + bytes(filler) + sample(0x900, 2, noise=0.05)
                numbers = ",".join(map(str, content))
                labels = self.assemble("game", f"{code}content: .byte {numbers}", at=at)
                image = self.build("prg", "--autostart")
                self.assertLess(len(self.read(image)), 0x1000)
                ram = self.play(self.on_disk(image), video=video, ram=True).ram
                self.assertEqual(ram[0xC000:0xC021], expected)
                loaded = ram[labels["content"] :][: len(content)]
                self.assert_same(loaded[:0x100] + loaded[-0x900:], content[:0x100] + content[-0x900:])

    def test_self_extractor(self):
        """A budget gets one unasked, also after codec=auto has been tried."""
        content = sample(3000, 1, noise=0.1)
        self.write("value.bin", content)
        self.assemble("game", EXIT, at=0x2000)
        lines = "code game game.prg\ndata value value.bin at=$e000 codec="
        for codec, start in ("auto", []), ("auto", ["--autostart"]), ("dense", ["--autostart"]):
            self.write("project.list", lines + codec)
            usual = self.read(self.build("prg", *start))
            small = self.read(self.build("prg", "--sfx", *start))
            self.assertLess(len(small), len(usual) - 400)
            self.write("project.list", f"{lines}{codec}\nbudget size={len(small) - 1}")
            self.refused("prg", "project.list", "-o", "no.prg", *start, saying=", 1 over the budget")
            self.write("project.list", f"{lines}{codec}\nbudget size={len(small)}")
            image = self.build("prg", *start)
            self.assertEqual(self.read(image), small)
            for video in VIDEO:
                ram = self.play(self.on_disk(image), video=video, ram=True).ram
                self.assert_same(ram[0xE000:][:len(content)], content)
        self.write("project.list", "code game game.prg region=$2000-$2fff\ndata value value.bin slot=a")
        self.refused("prg", "project.list", "-o", "no.prg", "--sfx", saying="needs no loader")

    def two_parts(self, at):
        self.assemble("game", "lda $c100\neor #77\nsta $d7ff", at=at)
        self.write("value.bin", bytes([77, 1, 255]))
        self.write("project.list", "code game game.prg\ndata value value.bin at=$c100\n")
        return self.read("game.prg")[2:].ljust(0xC100 - at, b"\0") + self.read("value.bin")

    def test_bytes_source_and_listing(self):
        memory = self.two_parts(0xC000)
        for name in "out.bin", "out.s", "out.lst":
            self.c64pack("prg", "project.list", "-o", name)
        self.assertEqual(self.read("out.bin"), memory)
        self.tool("ca65", "out.s")
        self.tool("ld65", "-t", "none", "-o", "again.bin", "out.o")
        self.assertEqual(self.read("again.bin"), memory)
        self.assertIn("\nc100  4d 01 ff\n", self.read("out.lst").decode())

    def basic_programs(self):
        for at in 0xC000, 0x0801:
            self.two_parts(at)
            self.c64pack("prg", "project.list", "-o", "out.bas")
            self.c64pack("prg", "project.list", "-o", "out.prg", "--format", "basic")
            yield self.read("out.bas").decode()

    def test_basic_data(self):
        for text in self.basic_programs():
            self.tool("petcat", "-w2", "-o", "typed.prg", "--", "out.bas")
            self.assertEqual(self.read("typed.prg"), self.read("out.prg"))
            self.assertLess(max(map(len, text.splitlines())), 80)
            # Open ROMs' BASIC has no READ, so a few instructions stand in for the program.
            values = iter(",".join(re.findall(r"data(.*)", text)).split(","))
            pokes = [
                f"lda #{next(values)}\nsta {address}"
                for first, last in re.findall(r"for a=(\d+) to (\d+)", text)
                for address in range(int(first), int(last) + 1)
            ]
            start = re.search(r"sys (\d+)", text)[1]
            stub = '.word :+, 1\n.byte $9e, "2061", 0\n: .word 0'
            self.assemble("poker", "\n".join([stub, *pokes, f"jmp {start}"]))
            self.play("poker.prg")

    @unittest.skipUnless(ORIGINAL_ROMS, "needs Commodore's BASIC")
    def test_basic_data_runs(self):
        for _ in self.basic_programs():
            self.play("out.prg")
