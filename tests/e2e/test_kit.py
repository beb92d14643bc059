"""The game kit and the loader, called from C in VICE. A status is the line of a failed check."""

import json
import re
import shutil
import struct
from pathlib import Path

from c_game import build_c_game
from harness import CYCLE_LIMIT_STATUS, VIDEO, Case
from map_tools import layer, paint, properties, tiled, tileset

HERE = Path(__file__).parent
GAME = "code game game.prg region=$0801-$3fff\n"
SNAPSHOT_MODULE_HEAD, SNAPSHOT_KEY_ROWS = 22, 16
MATERIALS = {".": "none", "#": "solid", "=": "platform", "H": "ladder", "^": "danger", "E": "exit"}
LEVEL = [
    "..............",
    "..............",
    ".......H.....E",
    ".......H#=====",
    ".......H#.....",
    "..^.#..H#.....",
    "##############",
]


def vice_words(*words):
    return [word for option in words for word in ("--vice", option)]


class KitTest(Case):
    def build(self, source, entries="", medium="prg"):
        shutil.copy(HERE / source, self.dir / "game.c")
        shutil.copy(HERE / "kit_check.h", self.dir)
        self.write("project.list", GAME + entries)
        build_c_game(self, medium)

    def monitor(self, *lines):
        return vice_words("-moncommands", self.write("monitor", "\n".join([*lines, ""])))

    def test_numbers_motion_and_boxes(self):
        self.build("kit_numbers.c")
        for video in VIDEO:
            self.vice("out.prg", *vice_words("-sound", "-sounddev", "dump", "-soundarg", "sid.txt"), video=video)

    def write_level(self):
        paint(16 * len(MATERIALS), 16, lambda x, y: int(x % 16 < x // 16)).save(self.dir / "sheet.png")
        tiles = [{"id": number, "properties": properties(material=name)}
                 for number, name in enumerate(MATERIALS.values())]
        cells = layer(1 + list(MATERIALS).index(cell) for row in LEVEL for cell in row)
        level = tiled(len(LEVEL[0]), len(LEVEL), cells, tilesets=[tileset(size=16, tiles=tiles)], size=16)
        self.write("cave.tmj", json.dumps(level))

    def test_scenes_load_a_tiled_level_that_a_joystick_plays(self):
        self.write_level()
        self.write("words.bin", [42])
        self.build("kit_level.c", "data words words.bin slot=scene\n"
                   "data first words.bin slot=scene\nmap cave cave.tmj slot=scene\n", medium="cart")
        script = self.monitor(
            "trace store d01a", 'command 1 "jpdb 1 ef"',
            "trace load dc00", 'command 2 "jpdb 1 f7"', "ignore 2 8")
        for video in VIDEO:
            self.vice("out.crt", *vice_words("-controlport2device", "37"), *script, video=video)

    def test_a_key_of_the_matrix(self):
        """VICE's monitor cannot press a key, so it is pressed in a snapshot."""
        self.build("kit_keys.c")
        snapshot, row, column = self.dir / "keys.vsf", 4, 4
        for video in VIDEO:
            # No snapshot can be made of the debug cartridge.
            script = self.monitor('resourceset "DebugCartEnable" "0"', "trace store d7fe",
                                  f'command 1 "dump \\"{snapshot}\\""')
            self.vice("out.prg", *script, video=video, cycles=3_600_000, status=CYCLE_LIMIT_STATUS)
            state = bytearray(snapshot.read_bytes())
            rows = state.index(b"KEYBOARD\0") + SNAPSHOT_MODULE_HEAD
            struct.pack_into("<I", state, rows + 4 * row, 1 << column)
            struct.pack_into("<I", state, rows + 4 * (SNAPSHOT_KEY_ROWS + column), 1 << row)
            snapshot.write_bytes(state)
            script = self.monitor("trace store d7fe", f'command 1 "undump \\"{snapshot}\\""',
                                  "trace store dc03",
                                  'command 2 "resourceset \\"DebugCartEnable\\" \\"1\\""')
            self.vice("out.prg", *script, video=video, cycles=5_000_000)

    def test_text_boxes_and_fills(self):
        self.build("kit_text.c")
        rows = ["p" + "@" * 14 + "n", "]SCORE    1205 ]", "]LIVES 03!     ]", "]" + " " * 14 + "]",
                "m" + "@" * 14 + "}"]
        expected = bytearray(b"." * 1000)
        for number, row in enumerate(rows, 1):
            codes = re.sub("[A-Z]", lambda letter: chr(ord(letter[0]) - 64), row).encode()
            expected[40 * number + 1 : 40 * number + 17] = codes
        expected[957:960] = expected[997:] = b"\xa0" * 3
        for video in VIDEO:
            run = self.vice("out.prg", video=video, ram=True)
            self.assert_same(run.ram[0x400:0x7E8], expected, 40)
            self.assert_same(run.ram[0xC000:0xC3E8], expected, 40)
            self.assertEqual(run.pixels()[-1], 2)
            self.assertIn(7, run.pixels()[320 * 8 : 320 * 16])

    def test_the_loader(self):
        self.write("three.bin", [1, 2, 3])
        self.build("kit_loader.c", "data fixed three.bin slot=a\ndata loose three.bin at=none codec=raw\n"
                   "data table three.bin rom\nsave scores $c400-$c40f\n"
                   "code ending ending.prg region=$5000-$50ff slot=b\n", medium="cart")
        for video in VIDEO:
            self.vice("out.crt", video=video)
