"""Input past a stated limit is refused by that limit's name, and large input below it is cheap."""

import json

from harness import C64PACK, Case
from map_tools import layer, marked, tiled

MB = 1 << 20
MAP = '<map width="1" height="1" tilewidth="8" tileheight="8" {}>{}</map>'


def lines(count, line):
    return "".join(line.format(i) + "\n" for i in range(count))


class LimitsTest(Case):
    def past(self, command, content, saying):
        self.write("in", content)
        self.refused(*command.split(), "in", saying=saying)

    def test_lists(self):
        self.past("symbols", "#" * 8 * MB + "\n", "limit of 8388608 bytes")
        self.past("symbols", "\n" * 250_001, "in:250001: error: the list passes the limit of 250000 lines")
        self.past("symbols", lines(60_001, "reserve r{} 2"), "limit of 60000 entries")
        self.past("symbols", lines(4097, "reserve r{0} 2 slot=s{0}"), "in:4097: error")
        self.write("full.bin", bytes(0x8000))
        self.past("symbols", lines(513, "data d{} full.bin slot=s"), "limit of 16 MB")

    def test_text(self):
        self.past("data --text screen", "\n" * (4 * MB + 1), "limit of 4 MB")

    def test_json(self):
        self.past("traj", json.dumps({"comment": [0] * 10**6}), "limit of 1000000 values")
        self.past("traj", '{"moves":' + "[" * 2049, "depth")
        self.write("in", json.dumps({"moves": [{"pause": 1}], "comment": '\\",[{' * 10**6}))
        self.c64pack("traj", "in")

    def test_xml(self):
        self.past("map", MAP.format("", '<group a="" b="" c="" d="" e="" f=""/>' * 125_000), "1000000 values")
        self.past("map", MAP.format(f'a="{"x" * 13 * MB}"', ""), "limit of 8 MB")
        self.past("map", MAP.format("", "<group>" * 256), "256 deep")
        padded = f'<layer><data encoding="csv">{" " * 13 * MB}7</data></layer>'
        self.write("in", MAP.format(f'a="{"x" * 7 * MB}"', padded))
        self.c64pack("map", "in", "--no-graphics")
        self.assertEqual(self.read("in.map.bin"), b"\7")

    def test_the_picture_of_a_long_map(self):
        marked(16).save(self.dir / "sheet.png")
        self.write("in", json.dumps(tiled(125_000, 1, layer([1] * 125_000))))
        self.c64pack("map", "in", "-o", "out.png")
        for size in (125_001, 1), (1, 125_001):
            self.past("map -o out.png", json.dumps(tiled(*size, layer([1] * 125_001))), "1000000 a side")

    def test_a_file_that_is_cut_into_many_entries_is_held_once(self):
        self.write("all.bin", bytes(4 * MB))
        self.write("in", lines(200, "data d{0} all.bin skip={0} length=9"))
        kilobytes = self.tool("/usr/bin/time", "-f", "%M", C64PACK, "symbols", "in").stderr
        self.assertLess(int(kilobytes), 200_000)
