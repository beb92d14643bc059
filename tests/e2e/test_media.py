"""One list and one game binary on every medium; and `ls` and `extract` of those images."""

import json
import random
import re

from harness import VIDEO
from loader_game import COLOR_RAM, GameCase, sample

# Where ROMs, I/O and the vectors are, and memory that nothing covers.
PLACES = [(0x8000, 0x1FFF), (0xA000, 0x2000), (0xCF00, 0x1200), (0xE100, 0x1EFA), (0x4000, 0x3000)]


class OneList(GameCase):
    def add_overlay(self):
        self.lines.append("code finale finale.prg region=$3c00-$3cff slot=overlay")
        self.call("cp_run", "finale")
        self.steps.append("lda $3cff\ncmp #$42\nbeq *+5\njmp bytes_failed")

    def make_overlay(self):
        self.assemble("finale", "lda #$42\nsta $3cff\nclc\nrts", at=0x3C00)

    def add_calls(self, size):
        """Every call, with its failures."""
        self.lines.append("reserve target $3d00-$3fff")
        self.data("loose", sample(size, 1), "at=none")
        self.data("plain", sample(size + 1, 2), "at=none codec=raw")
        self.data("runs", sample(size, 3, noise=0.1) + bytes(300), "at=none codec=rle")
        self.data("empty", b"", "at=none codec=raw")
        self.data("colors", bytes(b & 15 for b in sample(1000, 4, 0.02)), "at=colorram slot=colors")
        for name in "loose", "plain":
            self.load_to(name, "$3d11")
        for name in "plain", "runs", "empty":
            self.stream(name)
        self.call("cp_load", "colors")
        self.check("colors", "$d800", seen_with=COLOR_RAM)
        for routine in "cp_load", "cp_run", "cp_open", "cp_save":
            self.call(routine, "loose", "cp_error_kind")
        self.steps.append("call cp_load, $7777, cp_error_id")
        self.add_overlay()

    def big_list(self):
        """Some 150 files and 280 KB."""
        rng = random.Random(7)
        self.data("resident", sample(700, 5))
        self.check("resident")
        for level in range(15):
            self.lines.append(f"group level{level} slot=scene")
            names = []
            for place, (address, room) in enumerate(PLACES):
                size = room if place == level % 5 else rng.randint(2, room * 2 // 3)
                cut = rng.randrange(1, size)
                for half, (start, end) in enumerate([(0, cut), (cut, size)]):
                    names.append(f"part{level}_{place}_{half}")
                    codec = rng.choice(["lz", "lz", "lz", "lz", "lz", "rle"])
                    content = sample(end - start, rng.random(), noise=0.12)
                    self.data(names[-1], content, f"at={address + start} codec={codec}")
            self.lines.append("end")
            self.load(f"level{level}", *names)
        self.load("part3_2_1")
        self.load("resident")
        self.call("cp_load_to", "level1", "cp_error_kind")
        self.add_calls(700)
        return self.write_list(region="$0801-$3bff")

    def small_list(self):
        self.data("resident", sample(200, 5), "at=$d100")
        self.check("resident")
        for level, (address, _) in enumerate(PLACES[:4]):
            self.lines.append(f"group level{level} slot=scene")
            self.data(f"first{level}", sample(400, level, 0.1), f"at={address}")
            self.data(f"second{level}", sample(100, level, 0.1))
            self.lines.append("end")
            self.load(f"level{level}", f"first{level}", f"second{level}")
        self.load("first2")
        self.add_calls(300)
        return self.write_list()

    def check_extraction(self, image, symbols):
        self.c64pack("extract", image, "-o", image + ".files")
        files = {path.name: path.read_bytes() for path in (self.dir / f"{image}.files").iterdir()}
        expected = {f"{symbols[name + '_id']}.bin": data for name, data in self.contents.items()}
        self.assertEqual(files, expected)
        listed = json.loads(self.c64pack("ls", image, "--json").stdout)["entries"]
        ids = {name[:-3]: value for name, value in symbols.items() if name.endswith("_id")}
        del ids["cp_error"]
        self.assertEqual([entry["id"] for entry in listed], sorted(ids.values()))
        if not image.endswith(".prg"):
            self.assertEqual({entry["name"]: entry["id"] for entry in listed}, ids)

    def check_with_cartconv(self, image):
        told = self.tool("cartconv", "-f", image).stdout
        listing = self.c64pack("ls", image).stdout
        hardware, banks, chips, size = map(int, re.findall(r"\d+", listing.splitlines()[1]))
        self.assertIn(f"Hardware ID: {hardware} ", told)
        self.assertIn('Name: Test 1', told)
        self.assertEqual(told.count(" CHIP "), chips)
        self.assertRegex(told, rf"total banks: {chips} size: \$0*{size:x}\b")
        self.assertEqual(len(set(re.findall(r"CHIP +\w+ +#(\d+)", told))), banks)
        self.assertNotRegex(self.tool("cartconv", "-c", image).stdout, "(?i)error|warning")

    def on_media(self, symbols, media, videos):
        self.make_overlay()
        self.make_game()
        for medium in media:
            with self.subTest(medium):
                image = self.build(medium, name=medium)
                for video in videos(medium):
                    self.play(image, video=video, cycles=150_000_000)
                self.check_extraction(image, symbols)
                if image.endswith(".crt"):
                    self.check_with_cartconv(image)

    def test_a_whole_game(self):
        symbols = self.big_list()
        self.assertGreater(sum(map(len, self.contents.values())), 280_000)
        media = ["easyflash", "magicdesk", "gmod2", "disk"]
        self.on_media(symbols, media, lambda medium: [VIDEO[media.index(medium) % 2]])

    def test_a_small_game(self):
        media = ["prg", "8k", "16k", "c64gs", "easyflash", "magicdesk", "gmod2"]
        self.on_media(self.small_list(), media, lambda _: VIDEO)
