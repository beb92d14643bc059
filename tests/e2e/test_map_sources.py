"""CharPad projects, js-c64 maps and levels drawn as one picture; layouts, rooms and schemas."""

import copy
import random

from harness import VIDEO
from map_tools import *

GLYPHS = [random.Random(i).randbytes(8) for i in range(600)]
TILES = [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]
CELLS = [2, 0, 0, 2, 2, 0]
VERSIONS = (5, 6, 7, "early8", 8, 82, 9)
PALETTE = ("--palette", "vice.vpl")


class SourceCase(MapCase):
    def setUp(self):
        super().setUp()
        self.write("vice.vpl", "".join("%02x %02x %02x\n" % rgb for rgb in VICE_COLORS))

    def assert_previewed(self, level, name="level.ctm"):
        self.assert_same(numbers(self.preview(name, *PALETTE)), level.pixels())


class CharPad(SourceCase):
    def test_every_version_keeps_the_artists_numbers(self):
        by_char = list(range(3, 15))
        methods = [(0, None, [13] * 12), (1, [9, 2, 12], [9] * 4 + [2] * 4 + [12] * 4), (2, by_char, by_char)]
        materials = [0, 0, 3, 1] + [0] * 7 + [15]
        for version in VERSIONS:
            for method, colors, expected in methods:
                with self.subTest(version=version, method=method):
                    project = charpad(version, GLYPHS[:12], 3, CELLS, TILES, method=method, colors=colors,
                                      materials=materials, expanded=method == 1)
                    level = self.convert(project, "--tile-order", "rows")
                    self.assertEqual(level.planes["charset"], b"".join(GLYPHS[:12]))
                    self.assertEqual((level.cells, level.values("tiles")), (CELLS, list(range(12))))
                    self.assertEqual(list(level.planes["color"]), expected)
                    self.assertEqual(list(level.planes["char_materials"]), materials)
                    self.assertEqual(list(level.planes["materials"]), [3, 0, 15])
                    self.assertEqual((level.meta["background"], level.meta["shared_colors"]), (6, [11, 15]))
        self.assert_previewed(level)

    def test_without_tiles_the_map_holds_characters(self):
        for version in VERSIONS:
            level = self.convert(charpad(version, GLYPHS[:3], 3, CELLS, mode=0, colors=[1, 9, 2], materials=[0, 5, 2]))
            self.assertEqual((level.cells, level.values("tiles")), (CELLS, [0, 1, 2]))
            self.assertEqual((level.meta["mode"], level.planes["materials"]), ("chars-hires", b"\0\5\2"))

    def test_names_and_tags(self):
        level = self.convert(charpad(9, GLYPHS[:12], 3, CELLS, TILES, method=0, names=["", "key", "wall"]))
        self.assertEqual((level.meta["tile_names"], level.planes["tags"]), ({"key": 1, "wall": 2}, b"\0\3\4"))

    def test_ecm_codes_choose_the_background(self):
        level = self.convert(charpad(8, [bytes(8)] * 256, 4, [1, 65, 129, 193], mode=2, method=0))
        self.assertEqual((level.pixels()[:32:8], level.meta["char_count"]), (bytes([6, 11, 15, 2]), 64))
        self.assert_previewed(level)

    def test_bitmaps(self):
        for mode, record, row in [(3, (2, 7), [2, 2, 2, 7, 7, 2, 7, 7]), (4, (9, 2, 7), [6, 6, 7, 7, 2, 2, 9, 9])]:
            level = self.convert(charpad(9, [b"\x1b" * 8], 1, [0], mode=mode, colors=[record]))
            self.assertEqual(list(level.pixels()[:8]), row)
            self.assert_previewed(level)

    def test_past_256_characters(self):
        project = charpad(8, GLYPHS, 30, list(range(599, -1, -1)), method=0)
        self.not_converted(project, saying=["600 different characters", "'rooms'", "'wide'"])
        whole = self.convert(project, "--wide")
        self.assertEqual((whole.cells[0], len(whole.planes["charset"])), (599, 4800))
        self.assert_previewed(whole)
        picture = Image.frombytes("L", (240, 160), whole.pixels())
        self.c64pack("map", "level.ctm", "--rooms", "16x10", "-o", "room")
        for i, box in enumerate([(0, 0, 128, 80), (128, 0, 240, 80), (0, 80, 128, 160), (128, 80, 240, 160)]):
            room = self.level(f"room_{i}")
            self.assertEqual(room.pixels(), picture.crop(box).tobytes())
            self.assertEqual(room.values("tiles"), list(range(len(room.cells))))
        self.not_converted(project, "--rooms", "30x10", saying="'level_0' uses 300 different characters")

    def test_optimize_drops_and_merges(self):
        project = charpad(8, GLYPHS[:8] + GLYPHS[:4], 3, CELLS, TILES, method=0)
        plain, small = self.convert(project), self.convert(project, "--optimize")
        self.assertEqual((small.meta["char_count"], small.meta["tile_count"]), (4, 1))
        self.assertEqual(small.pixels(), plain.pixels())

    def test_damage_is_refused(self):
        for version in (5, 9):
            project = charpad(version, GLYPHS[:12], 3, CELLS, TILES, method=1, colors=[1, 2, 3])
            for size in range(3, len(project), 3):
                self.not_converted(project[:size], saying="CharPad file ends")
        self.not_converted(b"CTM\4" + bytes(40), saying="version 4")
        self.not_converted(charpad(8, GLYPHS[:2], 3, CELLS, method=0), saying="map cell 0,0 uses character 2")
        self.not_converted(charpad(8, GLYPHS[:9], 3, CELLS, TILES, method=0), saying="tile 2 uses character 9")


def jsc64():
    return {
        "version": 1, "tileWidth": 2, "tileHeight": 1,
        "charset": {"mode": "multicolor", "characters": [list(glyph) for glyph in GLYPHS[:2]]},
        "tiles": [{"chars": [64, 65], "colors": [2, 7], "collision": 9},
                  {"chars": [65, 64], "properties": {"solid": True}}],
        "map": {"width": 2, "height": 2, "data": [1, 0, 0, 1], "objects": [
            {"type": "player-spawn", "id": "start", "x": 1, "y": 1, "sprite": "hero", "properties": {"lives": 3.0}}]},
    }


class Jsc64(SourceCase):
    def test_the_first_glyph_is_code_64(self):
        level = self.convert(jsc64())
        self.assertEqual((level.meta["first_code"], level.planes["charset"]), (64, b"".join(GLYPHS[:2])))
        self.assertEqual((level.values("tiles"), list(level.planes["color"])), ([64, 65, 65, 64], [10, 9, 15, 9]))
        self.assertEqual((level.cells, level.materials()), ([1, 0, 0, 1], [1, 9, 9, 1]))
        self.assertEqual([level.array(name) for name in ("x", "y", "lives")], [[16], [8], [3]])
        self.assert_previewed(level, "level.tmj")

    def test_rom_glyphs_are_copied_at_run_time(self):
        source = jsc64()
        source["tiles"][0]["chars"] = [1, 48]
        name = self.save(source, "room.json")
        self.assertIn("boxes", self.c64pack("map", name, "-o", "a.png").stderr)
        expected = numbers(self.preview(name, "--rom", "/usr/share/open-roms/C64/chargen", *PALETTE))
        self.c64pack("map", name, "-o", "room.prg")
        for video in VIDEO:
            shown = Image.frombytes("L", (320, 200), self.shown("room.prg", video))
            self.assertEqual(shown.crop((0, 0, 32, 16)).tobytes(), expected)

    def test_faults_are_named(self):
        for change, saying in [
            (lambda m: m["tiles"][1].update(chars=[64, 66]), "tiles[1].chars[1] must be a whole number from 0 to 65"),
            (lambda m: m["tiles"][0].update(colors=[8, 0]), "tiles[0].colors[0]"),
            (lambda m: m["map"].update(data=[0]), "map.data must be a list of 4"),
            (lambda m: m["map"]["objects"][0].update(x=2), "map.objects[0].x"),
            (lambda m: m.pop("charset"), "no map"),
        ]:
            source = jsc64()
            change(source)
            self.not_converted(source, saying=saying)


def drawn_level(colors, width=40, height=24):
    """Tiles of 4x4 multicolour characters, where tile n has the own colour colors[n]."""
    chance = random.Random(1)
    pens = [[chance.randrange(4) for _ in range(16 * 32)] for _ in colors]

    def color_at(x, y):
        tile = (x // 32 * 2 + y // 32) % len(colors)
        return [11, 12, 15, colors[tile]][pens[tile // 2][y % 32 * 16 + x % 32 // 2]]

    return paint(width * 8, height * 8, color_at)


class Picture(SourceCase):
    def test_it_is_cut_into_the_tiles_that_take_least_memory(self):
        picture = drawn_level([2, 5, 7], 64, 48)
        level = self.convert(picture, name="level.png")
        self.assertEqual([level.meta[key] for key in ("tile_columns", "tile_count", "char_count")], [4, 3, 32])
        self.assert_same(level.pixels(), numbers(picture))
        self.not_converted(picture, "--tile", "3x2", saying="make the canvas 528x384", name="level.png")

    def test_every_layout_draws_the_same(self):
        for colors, units in [([2, 5, 7], ("cell", "char", "tile")), ([5, 5, 5], ("map",))]:
            picture = drawn_level(colors, 12, 8)
            for unit in units:
                for more in (["--tile-order", "rows", "--wide"], ["--optimize"]):
                    level = self.convert(picture, "--tile", "2x4", "--color-per", unit, *more, name="level.png")
                    self.assertEqual(level.pixels(unit), numbers(picture), unit)
        self.not_converted(drawn_level([2, 5], 12, 8), "--color-per", "map", saying="rest of the map", name="level.png")

    def test_a_clash_is_named_by_its_cell(self):
        picture = drawn_level([2, 5, 7])
        picture.paste((*VICE_COLORS[4], 255), (312, 152, 314, 153))
        self.not_converted(picture, saying="cell 39,19 (pixel 312,152)", name="level.png")

    def test_the_program_shows_it(self):
        picture = drawn_level([2, 5, 7])
        self.c64pack("map", self.save(picture, "level.png"), "-o", "level.prg")
        for video in VIDEO:
            self.assert_same(self.shown("level.prg", video)[: 320 * 192], numbers(picture), 320)

    def test_the_program_shows_what_fits_of_a_large_or_a_bitmap_project(self):
        cells = [x // 40 % 2 * 250 + (x + y * 40) % 250 for y in range(25) for x in range(120)]
        for more in ({"method": 0}, {"mode": 4, "colors": [(i % 16, 2, 7) for i in range(600)]}):
            whole = self.convert(charpad(9, GLYPHS, 120, cells, **more), "--wide")
            self.assertIn("top left", self.c64pack("map", "level.ctm", "-o", "level.prg").stderr)
            first = Image.frombytes("L", (960, 200), whole.pixels()).crop((0, 0, 320, 200))
            self.assert_same(self.shown("level.prg"), first.tobytes(), 320)


def spoiled(node, path=()):
    """Each place in a document, with wrong values for it."""
    children = node.items() if isinstance(node, dict) else enumerate(node[:1]) if isinstance(node, list) else []
    for key, child in children:
        wrong = {int: [-1, 0.5, "x"], float: ["x"], str: [[1]], bool: ["x"], list: [7], dict: [7]}[type(child)]
        yield from ((path + (key,), value) for value in wrong)
        yield from spoiled(child, path + (key,))


class Schemas(MapCase):
    def assert_held_to(self, name, sample):
        """The reader refuses each spoiled sample that the schema refuses."""
        validator = jsonschema.Draft202012Validator(schema(name))
        validator.validate(sample)
        self.convert(sample, "--no-graphics")
        refusals = 0
        for path, value in spoiled(sample):
            changed = node = copy.deepcopy(sample)
            for key in path[:-1]:
                node = node[key]
            node[path[-1]] = value
            if not validator.is_valid(changed):
                refusals += 1
                with self.subTest(path=path, value=value):
                    self.not_converted(changed, "--no-graphics", saying="error")
        self.assertGreater(refusals, 40)

    def test_jsc64(self):
        self.assert_held_to("jsc64-map", jsc64())

    def test_tiled(self):
        tile = {"id": 0, "type": "solid", "animation": [{"tileid": 0, "duration": 9}]}
        art = tileset(margin=0, tiles=[tile], tileoffset={"x": 0, "y": 0}, transparentcolor="#ff00ff")
        thing = {"name": "a", "x": 1.5, "polyline": [{"x": 0, "y": 0}], "properties": properties(hp=1)}
        for first in (layer([1], visible=True, opacity=1.0), objects(thing), objects({"text": {"text": "a"}})):
            self.assert_held_to("tiled-map", tiled(1, 1, first, tilesets=[art], infinite=False))
