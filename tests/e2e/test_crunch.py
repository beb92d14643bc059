"""The crunch and decrunch commands, and the decoders in VICE."""

import json
import random

from c_game import build_c_game
from harness import BASIC_START, FIXTURES, VIDEO, Case

CODECS = ("raw", "rle", "fast", "lz", "max", "dense")
DECODERS = (*CODECS, "lz_small", "dense_small")
SAMPLE = FIXTURES / "streams" / "sample.bin"

START = f'.include "cp_decrunch.inc"\n{BASIC_START}sei\n'
STOP = "lda #0\nsta $d7ff\n"


class Crunch(Case):
    def crunch(self, source, output, *options):
        return json.loads(self.c64pack("crunch", source, "-o", output, "--json", *options).stdout)

    def test_round_trip_and_figures(self):
        for codec in CODECS:
            for source in (SAMPLE, self.write("empty", b"")):
                result = self.crunch(source, "packed", "--codec", codec)
                self.c64pack("decrunch", "packed", "-o", "back")
                self.assertEqual(self.read("back"), source.read_bytes())
                self.assertEqual(result["codec"], codec)
                self.assertEqual(result["raw"], source.stat().st_size)
                self.assertEqual(result["packed"], len(self.read("packed")))
                self.assertGreater(result["cycles"], 5 * result["raw"])

    def test_lz_is_the_default(self):
        self.assertEqual(self.crunch(SAMPLE, "packed")["codec"], "lz")

    def test_bad_input_is_refused_and_nothing_written(self):
        self.crunch(SAMPLE, "packed")
        stream = self.read("packed")
        for content, saying in [
            (b"", "cut short"),
            (stream[:-1], "cut short"),
            (stream + b"\0", f"ends after {len(stream)}"),
            (b"GIF89a", "no packed stream"),
        ]:
            self.refused("decrunch", self.write("bad", content), "-o", "out", saying=saying)
        self.refused("crunch", self.write("big", bytes(65537)), "-o", "out", saying="65536")
        self.refused("crunch", "missing", "-o", "out", saying="missing")
        self.c64pack("crunch", SAMPLE, "-o", "out", "--codec", "zip", status=2)
        self.assertFalse((self.dir / "out").exists())

    def test_decoders_unpack_in_place_in_vice(self):
        raw = SAMPLE.read_bytes()
        outputs = {name: 0x6403 + 0x0F55 * i for i, name in enumerate(DECODERS)}
        code, streams = "lda #$34\nsta $01\n", ""
        for name, output in outputs.items():
            result = self.crunch(SAMPLE, name, "--codec", name.removesuffix("_small"))
            source = output + len(raw) + result["margin"] - result["packed"]
            self.crunch(name, f"{name}.stored", "--codec", "raw")
            streams += f'stored_{name}: .incbin "{name}.stored"\n'
            code += f"cp_decrunch cp_decrunch_raw, stored_{name}, {source}\n"
            code += f"cp_decrunch cp_decrunch_{name}, {source}, {output}\n"
        self.assemble("all", f"{START}{code}inc $01\n{STOP}jmp *\n{streams}")
        self.assertLess(0x0801 + len(self.read("all.prg")), min(outputs.values()))
        for video in VIDEO:
            ram = self.vice("all.prg", video=video, ram=True).ram
            for name, output in outputs.items():
                with self.subTest(decoder=name, video=video):
                    self.assert_same(ram[output : output + len(raw)], raw)

    def test_decoders_from_c(self):
        self.crunch(self.write("text", b"hello, hello, hello\0"), "first", "--codec", "lz")
        self.crunch(self.write("text", b"again and again\0"), "second", "--codec", "fast")
        numbers = ",".join(map(str, self.read("first") + self.read("second")))
        self.write("project.list", "code game game.prg region=$0801-$3fff\n")
        self.write(
            "game.c",
            f"""#include "cp_decrunch.h"
            static const unsigned char streams[] = {{{numbers}}};
            void main(void) {{
                cp_decrunch_fast((void *)0x5014, cp_decrunch_lz((void *)0x5000, streams));
                *(char *)0xd7ff = 0;
                for (;;);
            }}""",
        )
        build_c_game(self)
        ram = self.vice("out.prg", ram=True).ram
        self.assertEqual(ram[0x5000:0x5024], b"hello, hello, hello\0again and again\0")

    def test_reported_cycles_are_those_in_vice(self):
        """With the screen off, the decoder is all that differs between two runs."""
        numbers = random.Random(1)
        self.write("raw", bytes(numbers.choice(b"aaabbc") for _ in range(3000)))
        reported = self.crunch("raw", "packed")["cycles"]
        elapsed = []
        for routine in ("nothing", "cp_decrunch_lz"):
            source = f"""{START}
                lda #0
                sta $d011
            :   bit $d011
                bpl :-
            :   bit $d011
                bmi :-
                cp_decrunch {routine}, stream, $4000
                {STOP}
                nothing: rts
                stream: .incbin "packed"
                """
            self.assemble("timed", source)
            elapsed.append(self.vice("timed.prg").cycles)
        # Branches cross other pages at another address.
        self.assertAlmostEqual(elapsed[1] - elapsed[0], reported, delta=reported * 0.02)
