"""A map's objects, and maps in a list: symbols, sharing, and what a game finds in memory."""

from harness import BASIC_START
from map_tools import *


def thing(kind="", x=0, y=0, name="", **values):
    return {"type": kind, "name": name, "x": x, "y": y, "properties": properties(**values)}


def level_with(*things, cells=(1, 2)):
    return tiled(len(cells), 1, layer(cells), objects(*things))


class Properties(MapCase):
    def setUp(self):
        super().setUp()
        self.save(marked(16))

    def test_each_takes_the_narrowest_type(self):
        first = thing(hp=200, dx=-1, mixed=-1, gold=70000, speed=1.5, armed=True, say="hello", old="12")
        level = self.convert(level_with(first, thing(dx=100, mixed=200, speed=-0.25)))
        types = {name: array["type"] for name, array in level.meta["property_arrays"].items()}
        self.assertEqual(types, dict(armed="byte", dx="byte", gold="long", hp="byte", mixed="word", old="byte", speed="fixed"))
        self.assertEqual([level.array(name) for name in ("hp", "dx", "armed", "old")], [[200, 0], [255, 100], [1, 0], [12, 0]])
        self.assertEqual((level.array("gold", 4), level.array("speed", 2)), ([70000, 0], [24, 0xFFFC]))
        self.assertEqual(level.meta["objects"][0]["properties"]["say"], "hello")

    def test_a_reference_is_the_index_plus_one(self):
        def to(target):
            return {"properties": [{"name": "next", "type": "object", "value": target}]}

        level = self.convert(level_with({"id": 30, **to(8)}, {"id": 8, **to(30)}, {"id": 9, **to(0)}))
        self.assertEqual(level.array("next"), [2, 1, 0])

    def test_options_pin_the_layout(self):
        pins = ("--kinds", "hero,bat,coin", "--properties", "speed:fixed,hp")
        level = self.convert(level_with(thing("coin", hp=3, other=1), thing("hero", speed=2)), *pins)
        self.assertEqual((level.array("kind"), level.array("hp"), level.array("speed", 2)), ([3, 1], [3, 0], [0, 32]))
        self.assertEqual(level.meta["property_arrays"], self.convert(level_with(), *pins).meta["property_arrays"])
        self.not_converted(level_with(thing("bats")), *pins, saying=["unknown kind 'bats'", "'bat'"])
        self.not_converted(level_with(thing(hp=256)), *pins, saying=["'hp' of object 1 is 256", "hp:word"])

    def test_a_room_has_the_objects_that_stand_in_it(self):
        source = level_with(thing("a", 3), thing("b", 20, 5), thing("b", 999), cells=(1, 2, 9, 1))
        self.c64pack("map", self.save(source), "--rooms", "2x1", "-o", "room")
        left, right = self.level("room_0"), self.level("room_1")
        self.assertEqual((left.array("x"), right.array("x", 2), right.array("kind")), ([3], [4, 983], [2, 2]))
        self.assertEqual((right.cells, right.meta["char_count"]), ([8, 0], 2))


class InAList(MapCase):
    def setUp(self):
        super().setUp()
        self.save(marked(16))
        self.write("bat.json", json.dumps({
            "version": 1, "id": "bat", "mode": "hires", "frames": [{"id": "a", "data": [1] * 63}],
            "animations": {"hang": {"frames": [0]}, "fly-up": {"frames": [0]}}}))
        self.write("game.prg", b"\1\x08\x60")

    def project(self, *lines):
        self.write("project.list", "\n".join(["code game game.prg region=$0801-$1fff start=$080d", *lines]))

    def test_maps_that_share_agree(self):
        self.save(level_with(thing("rat", hp=300, name="big one")), "a.tmx")
        self.save(level_with(thing("bat", dx=1), cells=(2, 3)), "b.tmx")
        self.project("map one a.tmx share=caves slot=level", "map two b.tmx share=caves slot=level")
        symbols = self.symbols()
        for name, value in dict(kind_bat=1, kind_rat=2, property_dx=15, property_hp=16, char_count=3,
                                material_exit=5, array_y=3, charset=symbols["caves_charset"]).items():
            self.assertEqual((symbols[f"one_{name}"], symbols[f"two_{name}"]), (value, value), name)
        self.assertEqual(symbols["one_index_big_one"], 0)
        self.project("map one a.tmx share=caves kinds=rat,bat", "map two b.tmx share=caves kinds=bat,rat")
        self.refused("symbols", "project.list", "-o", "a.inc", saying="must agree on 'kinds'")

    def test_charpad_sets_are_joined_only_when_asked(self):
        glyphs = [bytes([i]) * 8 for i in range(4)]
        self.save(charpad(8, glyphs[:3], 3, [0, 1, 2], method=0), "a.ctm")
        self.save(charpad(8, glyphs[1:], 3, [0, 1, 2], method=0), "b.ctm")
        self.project("map one a.ctm share=set", "map two b.ctm share=set")
        self.refused("symbols", "project.list", "-o", "a.inc", saying="'optimize' joins")
        self.project("map one a.ctm share=set optimize", "map two b.ctm share=set")
        self.assertEqual(self.symbols()["set_charset_size"], 32)

    def test_a_missing_sprite_or_animation_is_an_error(self):
        self.project("sprites bat bat.json", "map cave level.tmj")
        for values, saying in [({"sprite": "rat"}, "the sprite 'rat'"),
                               ({"sprite": "bat", "animation": "swim"}, "the animation 'swim'")]:
            self.save(level_with(thing(**values)))
            self.refused("symbols", "project.list", "-o", "a.inc", saying=["object 1", saying])

    def test_a_game_finds_everything_through_info(self):
        source = level_with(thing(), thing("bat", sprite="bat", animation="fly-up", text="@words.id"))
        files = self.convert(source)
        self.write("words.bin", b"hi")
        self.project("sprites bat bat.json", "data words words.bin id=300", "map cave level.tmj")
        symbols = self.symbols()
        self.assemble("game", BASIC_START + "lda #0\nsta $d7ff\nrts")
        self.c64pack("prg", "project.list", "-o", "out.prg")
        ram = self.vice("out.prg", ram=True).ram
        info = struct.unpack_from("<34H", ram, symbols["cave_info"])
        for address, plane in zip(info, ("map", "tiles", "color", "materials", "charset")):
            self.assertEqual(ram[address:][: len(files.planes[plane])], files.planes[plane], plane)
        self.assertEqual(info[5:8], (2, 1, 2))
        files.planes["objects"] = ram[info[14] :]
        self.assertEqual(files.array("sprite"), [0, symbols["bat_frames_pointer"]])
        self.assertEqual(files.array("anims", 2), [0, symbols["bat_anims"]])
        self.assertEqual((files.array("anim"), files.array("text", 2)), ([0, 1], [0, 300]))

    def test_paths_are_those_of_the_traj_stage(self):
        def line(shape, *points, **values):
            return {**thing("bat", 40, 30, **values), shape: [{"x": x, "y": y} for x, y in points]}

        self.save(level_with(thing(hp=7), line("polyline", (5, -3), (60, 0), speed=2, pingPong=True),
                             line("polygon", (0, 0), (9, 9), (-9, 9))))
        self.project("map cave level.tmj paths properties=hp", "traj lines level.tmj")
        symbols = self.symbols()
        self.assemble("game", BASIC_START + "lda #0\nsta $d7ff\nrts")
        self.c64pack("prg", "project.list", "-o", "out.prg")
        ram = self.vice("out.prg", ram=True).ram

        def array(name, size=1):
            first = symbols["cave_objects"] + 4 + 3 * symbols[f"cave_{name}"]
            return [int.from_bytes(ram[first + i::3][:size], "little") for i in range(3)]

        def plane(entry):
            return ram[symbols[f"{entry}_velocities"]:][:symbols[f"{entry}_velocities_size"]]

        self.assertEqual(plane("cave"), plane("lines"))
        offsets = [symbols[f"lines_object{id}_path"] for id in (2, 3)]
        self.assertEqual(array("array_path", 2), [0] + [symbols["cave_velocities"] + at for at in offsets])
        self.assertEqual((array("array_flags"), array("array_path_options")), ([0, 2, 2], [0, 2, 1]))
        self.assertEqual((array("array_x", 2), array("array_y", 2)), ([0, 45, 40], [0, 27, 30]))
        self.assertEqual(array("property_hp"), [7, 0, 0])
        self.not_converted(level_with(line("polyline", (0, 0))), "--paths", saying="two points")

    def test_an_animated_charset_is_kept_from_under_io(self):
        frames = [{"tileid": tile, "duration": 100} for tile in (0, 1)]
        self.save(tiled(1, 1, layer([1]), tilesets=[tileset(tiles=[{"id": 0, "animation": frames}])]))
        for option, is_under_io in ("still", True), ("", False):
            self.project("reserve top $e000-$ffff", f"map cave level.tmj bank=3 {option}")
            self.assertEqual(self.symbols()["cave_charset"] >> 12 == 0xD, is_under_io)

    def test_the_report_tells_of_a_crowded_line(self):
        self.project("sprites bat bat.json", "map cave level.tmj")
        for ninth, crowded in [((342, 20), True), ((343, 20), False), ((0, 21), False)]:
            places = [(i * 10, 0) for i in range(8)] + [ninth]
            self.save(level_with(*(thing("bat", x, y, sprite="bat") for x, y in places), thing()))
            self.assemble("game", BASIC_START + "rts")
            report = self.c64pack("report", "project.list", "--medium", "prg").stdout
            self.assertEqual("9 objects with sprites are on pixel line 20" in report, crowded, ninth)
