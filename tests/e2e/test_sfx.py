"""Self-extractors, started in VICE."""

import json
import random

from harness import BASIC_START, VIDEO, Case

CODECS = ("raw", "rle", "fast", "lz", "max", "dense")

# Leaves $01 and the flags at $02 and $03.
REPORT = "lda $01\n sta $02\n php\n pla\n sta $03\n sei\n lda #$35\n sta $01\n lda #0\n sta $d7ff\n"


def filler(seed, size):
    generator = random.Random(seed)
    words = [generator.randbytes(generator.randint(1, 9)) for _ in range(150)] + [bytes(700)]
    return b"".join(generator.choices(words, k=size))[:size]


class SfxTest(Case):
    def program(self, first, end, entry, tail=b""):
        self.assemble("report", REPORT, at=entry)
        code = self.read("report.prg")[2:]
        body = bytearray(filler(first, end - first - len(tail)) + tail)
        body[entry - first : entry - first + len(code)] = code
        self.write("in.prg", first.to_bytes(2, "little") + body)
        return body

    def started(self, *options, video="pal"):
        made = self.c64pack("crunch", "in.prg", "--sfx", "-o", "out.prg", "--json", *options)
        result = json.loads(made.stdout)
        self.assertEqual(result["packed"], len(self.read("out.prg")))
        return self.vice("out.prg", video=video, cycles=result["cycles"] * 2 + 9_000_000, ram=True).ram

    def test_every_codec_starts_as_run_would(self):
        self.assemble("in", BASIC_START + REPORT)
        self.write("in.prg", self.read("in.prg") + filler(1, 3000))
        body = self.read("in.prg")[2:]
        for number, codec in enumerate(CODECS):
            for video in VIDEO if codec in ("lz", "dense") else [VIDEO[number % 2]]:
                with self.subTest(codec=codec, video=video):
                    ram = self.started("--codec", codec, video=video)
                    self.assert_same(ram[0x801 : 0x801 + len(body)], body)
                    self.assertEqual((ram[2] & 7, ram[3] & 4), (7, 0))

    def test_programs_at_the_ends_of_memory(self):
        noise = random.Random(3).randbytes(600)
        for codec, first, end, entry in (
            ("lz", 0x0200, 0x10000, 0x0400),
            ("lz", 0x0400, 0x0900, 0x0400),
            ("lz", 0xC000, 0x10000, 0xC000),
            ("fast", 0x8000, 0x10000, 0x8000),
            ("fast", 0x0801, 0xE000, 0x0900),
            ("max", 0x0801, 0x10000, 0x0900),
            ("dense", 0xF000, 0x10000, 0xF000),
        ):
            with self.subTest(codec=codec, first=first, end=end):
                body = self.program(first, end, entry, noise)
                ram = self.started("--codec", codec, "--start", entry, "--port", "$35")
                self.assert_same(ram[first:end], body)
                self.assertEqual((ram[2] & 7, ram[3] & 4), (5, 4))

    def test_the_kernal_still_works_and_basic_runs(self):
        # 10 PRINT "X": POKE 55295,9
        line = b'\x0a\x00\x99"X":\x9755295,9\x00'
        self.write("in.prg", b"\x01\x08" + (0x803 + len(line)).to_bytes(2, "little") + line + b"\0\0")
        for codec in ("lz", "fast"):
            self.c64pack("crunch", "in.prg", "--sfx", "--codec", codec, "-o", "out.prg")
            self.vice("out.prg", status=9)

    def test_seeded_programs_pass_the_built_in_check(self):
        generator = random.Random(5)
        for seed in range(60):
            size = generator.choice([1, 2, 13, 14, 255, 256, 257, 511, generator.randrange(1, 5000)])
            first = generator.choice([0x200, 0x7FF, 0x801, 0x810, 0x9F00, 0x10000 - size])
            body = generator.choice([filler(seed, size), generator.randbytes(size), bytes(size)])
            self.write("in.prg", first.to_bytes(2, "little") + body)
            with self.subTest(seed=seed, size=size, first=first):
                for codec in ("lz", CODECS[seed % len(CODECS)]):
                    self.c64pack("crunch", "in.prg", "--sfx", "--codec", codec, "--start", first, "-o", "out.prg")

    def test_refusals(self):
        def refuses(*options, saying):
            self.refused("crunch", "in.prg", "--sfx", "-o", "out.prg", *options, saying=saying)

        self.write("in.prg", b"\xff\x01" + bytes(9))
        refuses(saying="within $0200-$ffff")
        self.write("in.prg", b"\x00\x04" + bytes(0xFC00))
        refuses("--codec", "fast", saying=["no room", "bytes short"])
        self.write("in.prg", b"\x01\x08" + random.Random(1).randbytes(55000))
        refuses(saying="too long for LOAD")
        self.c64pack("crunch", "in.prg", "--port", "$35", "-o", "out.prg", status=2)
