"""The list's syntax, ids, the data and table stages, and the forms of the symbols."""

import json
import math

import jsonschema
from harness import ROOT, Case

GAME = "code game game.prg region=$0801-$1fff\n"


class ListCase(Case):
    def setUp(self):
        super().setUp()
        self.write("a.bin", bytes(range(100)))
        self.write("b.bin", bytes(300))

    def listed(self, text):
        self.write("project.list", text)
        return self.symbols()

    def bad(self, text, *saying):
        self.write("project.list", text)
        self.refused("symbols", "project.list", "-o", "bad.inc", saying=saying)
        self.assertFalse((self.dir / "bad.inc").exists())


class SyntaxTest(ListCase):
    def test_as_people_save_it(self):
        self.write("my files/ä#1.bin", b"123")
        clean = 'title "A B"\ndata one "my files/ä#1.bin" at=$c000 # note\ndata two a.bin align=256\n'
        expected = self.listed(clean)
        self.assertEqual((expected["one"], expected["one_size"]), (0xC000, 3))
        for variant in (
            "\ufeff" + clean.replace("\n", "\r\n\r\n"),
            clean.replace("\n", "\r").rstrip(),
            clean.replace("data ", "\tDATA\t").replace("at=$c000", "AT = 0xC000"),
            clean.replace("at=$c000", "at=49152").replace("files/", "files\\"),
            clean.replace('"A B"', "“A B”").replace("two ", "two\u00a0"),
        ):
            self.assertEqual(self.listed(variant), expected, variant)

    def test_errors_name_their_line(self):
        for text, saying in {
            "\ndta x1 a.bin": ["project.list:2: error", "did you mean 'data'"],
            "data x1 a.bin algin=2": ["project.list:1: error", "did you mean 'align'"],
            "data x1 none.bin": ["project.list:1: error", "cannot read none.bin"],
            'data x1 "a.bin': ["quote"],
            "data x1 my file.bin": ["double quotes"],
            "data x1": ["a name and a source"],
            "data 1x a.bin": ["'1x' cannot be a name"],
            "data x1 a.bin at=$10000": ["'at' takes an address"],
            "data x1 a.bin at=$ffc0": ["runs 36 bytes past $ffff"],
            "data x1 a.bin at=1 at=2": ["given twice"],
            "data x1 a.bin\ndata X1 b.bin": ["project.list:2: error", "used twice"],
            "data x1 a.bin\ndata x1_size b.bin": ["'x1' and 'x1_size'", "symbol 'x1_size'"],
            "group g\ndata x1 a.bin": ["project.list:1: error", "no 'end'"],
            "group g\ngroup h\nend": ["do not nest"],
            "end": ["without a group"],
            "reserve r $20-$10": ["no range"],
            "# nothing": ["no entries"],
            "include project.list": ["includes itself"],
            "data x1 *.none": ["no file matches"],
            "code game game.prg\ndata x1 a.bin": ["'game' needs region="],
        }.items():
            with self.subTest(text):
                self.bad(text, *saying)
        self.bad("data x1 a.bin".encode("utf-16"), "not UTF-8")

    def test_include_and_wildcards(self):
        for number in (10, 2, 1):
            self.write(f"sub [x]/room{number}.bin", bytes(number))
        self.write("sub [x]/rooms.list", "data * room*.bin slot=room\ndata all ../?.bin\n")
        symbols = self.listed('include "sub [x]/rooms.list"')
        self.assertEqual([symbols[f"room{n}_id"] for n in (1, 2, 10)], [0, 1, 2])
        self.assertEqual([symbols[f"{n}_size"] for n in ("room10", "all_a", "all_b")], [10, 100, 300])

    def test_wildcards_cross_folders_and_skip_hidden_files(self):
        for size, name in enumerate(["a/x/é1.bin", "b/x/aab.bin", "b/x/.1.bin", ".c/x/c1.bin",
                                     "b/y/d1.bin", "b/x/e1.bin.old"], 1):
            self.write(f"w/{name}", bytes(size))
        for pattern, sizes in ("*/x/??.bin", [1]), ("*/x/*ab.*n", [2]), ("?/*/*.bin", [1, 2, 5]):
            symbols = self.listed(f"data d w/{pattern}")
            self.assertEqual([size for name, size in symbols.items() if name.endswith("_size")], sizes)

    def test_include_depth_is_limited(self):
        for number in range(20):
            self.write(f"{number}.list", f"include {number + 1}.list")
        self.bad("include 0.list", "limit of 16")

    def test_ids(self):
        symbols = self.listed("""
            group one slot=level
              data one_a a.bin
            end
            data fixed a.bin id=1
            save scores $c000-$c0ff count=3
            data two a.bin slot=level
            data first a.bin slot=music
            group three slot=level
            end
            data second a.bin slot=music id=20
            data third a.bin slot=music""")
        del symbols["cp_error_id"]
        ids = {name[:-3]: value for name, value in symbols.items() if name.endswith("_id")}
        self.assertEqual([ids[n] - ids["one"] for n in ("one", "two", "three")], [0, 1, 2])
        self.assertEqual([ids[n] for n in ("fixed", "first", "second", "third")], [1, 19, 20, 21])
        taken = [*ids.values(), ids["scores"] + 1, ids["scores"] + 2]
        self.assertEqual(len(set(taken)), len(taken))
        self.bad("data x1 a.bin id=3\ndata x2 a.bin id=3", "'x1' and 'x2' both have the id 3")


class DataTest(ListCase):
    def converted(self, *arguments):
        self.c64pack(*arguments, "-o", "out")
        schema = json.loads((ROOT / "schemas/data-meta.schema.json").read_text())
        jsonschema.validate(json.loads(self.read("out.meta.json")), schema)
        return self.read("out.data.bin")

    def test_cut_and_pack(self):
        self.assertEqual(self.converted("data", "a.bin", "--skip=1", "--length=3", "--bits=4"), b"\x12\x30")
        self.refused("data", "a.bin", "--bits=4", saying="value number 16 is 16")
        self.refused("data", "a.bin", "--skip=90", "--length=11", saying="need 101 bytes")

    def test_a_prg_brings_its_address(self):
        self.write("font.PRG", b"\x00\x38abc")
        symbols = self.listed("data font font.PRG")
        self.assertEqual((symbols["font"], symbols["font_size"]), (0x3800, 3))

    def test_text(self):
        self.write("t.txt", "\ufeffHi @£\r\n[{$ff}1\r\n")
        for code, expected in {
            "screen": b"\x08\x09 \x00\x1c\x1b\xff1",
            "screen-mixed": b"\x48\x09 \x00\x1c\x1b\xff1",
            "petscii": b"HI @\x5c\r[\xff1\r",
            "petscii-mixed": b"\xc8I @\x5c\r[\xff1\r",
        }.items():
            self.assertEqual(self.converted("data", "t.txt", "--text", code), expected)
        self.assertEqual(self.converted("data", "t.txt", "--text=screen", "--width=6")[5:], b" \x1b\xff1   ")
        self.write("t.txt", "fine\nsüß")
        self.refused("data", "t.txt", "--text=screen", saying=["t.txt:2: error", "'ü'"])

    def test_drawing(self):
        for text in ".#█\n\n█.\n", "\ufeff. # █ \r\n\t\r\n█ .":
            self.write("d.txt", text)
            self.assertEqual(self.converted("data", "d.txt", "--legend=.#█"), bytes([0, 1, 2, 2, 0]))
            self.assertEqual(self.converted("data", "d.txt", "--legend=.#█", "--width=4", "--bits=2"),
                             bytes([0b00011000, 0b10000000]))
        self.refused("data", "d.txt", "--legend=.█", saying=["d.txt:1", "'#' in column 3"])
        self.refused("data", "d.txt", "--legend=.#█", "--width=2", saying="the width is 2")
        self.refused("data", "d.txt", "--legend=.#.", saying="'.' twice")
        self.write("d.txt", " #\n\n#\n")
        self.assertEqual(self.converted("data", "d.txt", "--legend= #", "--width=2"), b"\0\1\0\0\1\0")
        self.refused("data", "d.txt", "--legend= #", saying="needs 'width'")

    def test_tables(self):
        sine = self.converted("table", "sine", "--min=-100", "--max=100")
        exact = [round(100 * math.sin(i * math.tau / 256)) % 256 for i in range(256)]
        self.assertEqual(list(sine), exact)
        self.assertEqual(self.converted("table", "ramp", "--from=10", "--to=0", "--count=5"), bytes([10, 8, 5, 3, 0]))
        rows = self.converted("table", "multiply", "--from=$400", "--by=40", "--count=25", "--format=split")
        self.assertEqual([low + 256 * high for low, high in zip(rows, rows[25:])], list(range(0x400, 0x7E8, 40)))
        self.assertEqual(self.converted("table", "squares", "--divide=4", "--count=512", "--format=high")[511], 255)
        self.refused("table", "multiply", "--by=2", saying="value number 128 is 256")
        self.refused("table", "ramp", "--max=2", saying="has no 'max'")


class SymbolsTest(ListCase):
    def setUp(self):
        super().setUp()
        self.all = self.listed(GAME + """
            reserve vars $02-$3f
            data text a.bin at=$c123
            code finale finale%.prg region=$9000-$9fff slot=overlay""")
        self.expected = bytes([0x23, 0xC1, 100, 0x20]) + self.all["cp_load"].to_bytes(2, "little")

    def test_real_assemblers_read_the_inc_file(self):
        body = " {word} text\n {byte} text_size\n jsr cp_load\n"
        for name, head, word, byte, command in (
            ("ca65", '.include "assets.inc"', ".word", ".byte", "cl65 -t none -o out t.s"),
            ("acme", '!source "assets.inc"\n*=$1000', "!word", "!byte", "acme -o out t.s"),
            ("64tass", '.include "assets.inc"\n*=$1000', ".word", ".byte", "64tass -b -o out t.s"),
            ("dasm", 'processor 6502\n include "assets.inc"\n org $1000', ".word", ".byte", "dasm t.s -f3 -oout"),
        ):
            with self.subTest(name):
                self.write("out", "")
                self.write("t.s", f" {head}\n" + body.format(word=word, byte=byte))
                self.tool(*command.split())
                self.assertEqual(self.read("out"), self.expected)

    def test_c(self):
        self.c64pack("symbols", "project.list", "-o", "assets.h")
        self.write("t.c", '#include "assets.h"\nconst unsigned values[] = {text, text_size};\n')
        self.tool("cc65", "t.c")
        self.assertRegex(self.read("t.s").decode(), r"\$C123\s+\.word\s+\$0064")

    def test_json_kick_and_vice(self):
        def form(name):
            return self.c64pack("symbols", "project.list", "--format", name).stdout

        self.assertEqual(json.loads(form("json")), self.all)
        jsonschema.validate(self.all, json.loads((ROOT / "schemas/symbols.schema.json").read_text()))
        self.assertIn("\n.label text = $c123\n", form("kick"))
        self.assertIn("\nal C:c123 .text\n", form("vice"))

    def test_ld65_links_overlays_with_the_main_program(self):
        self.c64pack("symbols", "project.list", "-o", "game.cfg", "--format", "ld65")
        self.write("t.s", """
            .import text
            .zeropage
            count: .res 1
            .code
            main: jsr ending
            .segment "FINALE"
            ending: inc count
            .word main, text""")
        self.tool("cl65", "-t", "none", "-C", "game.cfg", "-o", "game.prg", "t.s")
        self.assertEqual(self.read("game.prg"), bytes.fromhex("0108 200090"))
        self.assertEqual(self.read("finale%.prg"), bytes.fromhex("0090 e602 0108 23c1"))

    def test_ld65_links_c(self):
        self.c64pack("symbols", "project.list", "-o", "game.cfg")
        self.write("t.c", "char n;\nint main(void) { *(char *)0xd7ff = n + 7; return 0; }\n")
        self.tool("cl65", "-t", "c64", "-C", "game.cfg", "-o", "game.prg", "t.c")
        self.write("project.list", GAME)
        self.c64pack("prg", "project.list", "-o", "out.prg")
        self.vice("out.prg", status=7)
