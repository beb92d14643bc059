"""Tiled maps: every way to store one, and pictures equal to tmxrasterizer's."""

import base64
import random

from map_tools import *

CELLS = [0, 1, 2, 300 | MIRROR_X | SWAP, 7, 0]


class Reading(MapCase):
    def both(self, source):
        """The level without graphics, which must be the same from XML and JSON."""
        from_xml = self.convert(source, "--no-graphics", name="level.tmx")
        from_json = self.convert(source, "--no-graphics")
        self.assertEqual((from_xml.meta, from_xml.planes), (from_json.meta, from_json.planes))
        return from_json

    def test_every_encoding_gives_the_gids(self):
        layers = [layer(CELLS)] + [
            {**layer([]), "data": encode(CELLS, how), "encoding": "base64", "compression": how}
            for how in ("", "zlib", "gzip", "zstd")
        ]
        level = self.both(tiled(3, 2, *layers, size=13))
        self.assertEqual(level.cells, [0, 1, 2, 300, 7, 0] * 5)
        self.assertEqual((level.meta["layer_count"], level.meta["cell_bytes"]), (5, 2))

    def test_cells_as_elements(self):
        text = '<map width="3" height="1" tilewidth="8" tileheight="8"><layer><data>'
        text += '<tile gid="2"/>\n<tile/><tile gid="255"/></data></layer></map>'
        self.assertEqual(self.convert(text, "--no-graphics").planes["map"], b"\2\0\xff")

    def test_text_encodings(self):
        text = xml(tiled(3, 2, layer(CELLS), objects({"name": "Tür"}))).replace("\n", "\r\n")
        latin = '<?xml version="1.0" encoding="ISO-8859-1"?>' + text
        for saved in (text.encode("utf-8-sig"), text.encode("utf-16"), latin.encode("latin-1")):
            self.assertEqual(self.convert(saved, "--no-graphics").meta["objects"][0]["name"], "Tür")

    def test_groups_keep_hidden_layers_and_add_offsets(self):
        inner = [layer([1], visible=False), objects({"x": 1, "y": 2}, offsetx=10)]
        group = {"type": "group", "offsetx": 100, "offsety": -4, "visible": False, "layers": inner}
        level = self.both(tiled(1, 1, {"type": "group", "layers": [group]}, layer([2])))
        self.assertEqual(level.cells, [1, 2])
        self.assertEqual((level.array("x", 2), level.array("y", 2)), ([111], [0xFFFE]))
        self.assertEqual(level.array("flags"), [1])

    def test_an_infinite_map_is_the_box_around_its_tiles(self):
        def chunks(*parts):
            parts = [{"x": x, "y": y, "width": 2, "height": 2, "data": data} for x, y, data in parts]
            return {"type": "tilelayer", "chunks": parts}

        layers = [chunks((-4, -2, [0, 0, 0, 1]), (8, 8, [0] * 4)), chunks((-2, 0, [2, 0, 0, 0])), chunks()]
        level = self.both(tiled(99, 99, *layers, objects({"x": -20, "y": 0}), infinite=True))
        self.assertEqual((level.meta["width"], level.meta["origin"]), (2, [-3, -1]))
        self.assertEqual(level.cells, [1, 0, 0, 0] + [0, 0, 0, 2] + [0] * 4)
        self.assertEqual((level.array("x", 2), level.array("y", 2)), ([4], [8]))

    def test_every_shape_is_kept(self):
        points = [{"x": 0, "y": 0}, {"x": 10, "y": 0}]
        shapes = [{}, {"point": True}, {"ellipse": True}, {"capsule": True}, {"polygon": points}]
        line = {"polyline": points, "x": 5, "y": 5, "rotation": 90, "opacity": 1}
        level = self.both(tiled(1, 1, objects(*shapes, line, {"gid": 3 | MIRROR_X, "y": 20})))
        found = level.meta["objects"]
        self.assertEqual([item["shape"] for item in found],
                         "rectangle point ellipse capsule polygon polyline tile".split())
        self.assertEqual(found[5]["points"], [[5, 5], [5, 15]])
        self.assertEqual([level.array(name)[6] for name in ("y", "tile", "flags")], [12, 2, 0x80])

    def test_type_and_class_are_both_kinds(self):
        level = self.both(tiled(1, 1, objects({"class": "collision"}, {"type": "bat"}, {})))
        self.assertEqual(level.meta["kinds"], {"bat": 1, "collision": 2})
        self.assertEqual(level.array("kind"), [2, 1, 0])

    def test_templates_and_tiles_are_inherited(self):
        art = tileset(tiles=[{"id": 4, "type": "bat", "properties": properties(a=1, b=1, c=1)}],
                      objectalignment="center")
        self.save(art, "sets/art.tsx")
        base = {"id": 77, "name": "base", "gid": 9, "width": 16, "properties": properties(b=2, c=2)}
        template = {"tileset": {"firstgid": 5, "source": "../sets/art.tsx"}, "object": base}
        for name in ("kinds/bat.tx", "kinds/bat.tj"):
            self.save(template, name)
            placed = {"template": name, "x": 50, "y": 50, "properties": properties(c=3)}
            level = self.both(tiled(1, 1, objects(placed), tilesets=[]))
            (found,) = level.meta["objects"]
            self.assertEqual([found[key] for key in ("id", "name", "kind", "x", "y")], [1, "base", "bat", 42, 46])
            self.assertEqual(found["properties"], {"a": 1, "b": 2, "c": 3})

    def test_nested_and_multiline_properties(self):
        text = """<map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup><object>
          <properties><property name="say">two\nlines</property>
          <property name="patrol" type="class"><properties>
            <property name="range" type="int" value="300"/></properties></property>
          <property name="keys" type="list"><item type="bool" value="true"/><item value="x"/></property>
          </properties><text>Hi</text></object></objectgroup></map>"""
        level = self.convert(text, "--no-graphics")
        (found,) = level.meta["objects"]
        self.assertEqual(found["properties"], {"say": "two\nlines", "patrol": {"range": 300}, "keys": [True, "x"]})
        self.assertEqual((found["text"], level.array("patrol.range", 2)), ("Hi", [300]))

    def test_json_from_before_1_2(self):
        old = tileset(tiles={"0": {"type": "ladder"}}, tileproperties={"1": {"solid": True}})
        thing = {"properties": {"hp": "3"}, "propertytypes": {"hp": "int"}}
        level = self.convert(tiled(2, 1, layer([1, 2]), objects(thing), tilesets=[old]), "--no-graphics")
        self.assertEqual((level.materials(), level.array("hp")), ([4, 1], [3]))

    def test_faults_are_named(self):
        damaged = {"data": encode([1, 2], "zlib")[:-6], "encoding": "base64", "compression": "zlib"}
        far = [{"x": x, "y": x, "width": 1, "height": 1, "data": [1]} for x in (0, 10**6)]
        for source, saying in [
            (tiled(1, 1, orientation="isometric"), "isometric, not orthogonal"),
            (tiled(2, 2, layer([1, 2, 3])), "layer 'ground' holds 3 cells, not 4"),
            (tiled(2, 1, {**layer([]), **damaged}), "layer 'ground' is damaged"),
            (tiled(1, 1, layer([70000])), "cell 0,0 of layer 'ground' has the gid 70000"),
            (tiled(1, 1, tilesets=[{"firstgid": 1, "source": "gone.tsx"}]), "cannot read gone.tsx"),
            (tiled(1, 1, objects({"x": "left", "name": "bat"})), "'x' of 'bat' must be a number"),
            (tiled(1, 1, objects({"x": 70000})), "the x of object 1 is 70000 pixels"),
            (xml(tiled(1, 1, objects({"polygon": [{"x": 3, "y": 4}]}))).replace("3,4", "3"), "must be points"),
            (tiled(10**6, 10**6, layer([1])), "limit"),
            (tiled(1, 1, {"type": "tilelayer", "chunks": far}, infinite=True), "stray tiles"),
        ]:
            for name in ("level.tmx", "level.tmj"):
                self.not_converted(source, "--no-graphics", saying=saying, name=name)
        self.not_converted(tileset(), saying="a 'tileset' file", name="set.tsx")
        self.not_converted("<map>\n<layer></map>", saying="a.tmx:2: error: bad XML", name="a.tmx")
        self.not_converted("<map>" + "<group>" * 999, saying="nested")
        self.not_converted('{"tilewidth": 8, "data": [1,\n2],\n!}', saying="a.tmj:3:", name="a.tmj")


class Drawing(MapCase):
    def setUp(self):
        super().setUp()
        self.save(marked(320))

    def assert_as_rasterizer(self, source, *options, name="level.tmx"):
        level = self.convert(source, *options, name=name)
        self.tool("tmxrasterizer", "--no-smoothing", name, "theirs.png", env={"QT_QPA_PLATFORM": "offscreen"})
        ours = self.preview(name, *options)
        with Image.open(self.dir / "theirs.png") as theirs:
            # It grows its picture by the layers' offsets; these tests use none that are negative.
            expected = numbers(theirs.crop((0, 0, *ours.size)))
        self.assert_same(numbers(ours), expected, ours.width)
        self.assert_same(level.pixels(), expected, ours.width)
        return level

    def test_a_tile_keeps_its_id_and_an_empty_cell_is_not_tile_0(self):
        level = self.assert_as_rasterizer(tiled(5, 1, layer([0, 1, 2, 0, 41])))
        self.assertEqual((level.cells, level.meta["empty_tile"]), ([41, 0, 1, 41, 40], 41))

    def test_flips_get_glyphs_and_keep_the_material(self):
        solid = tileset(tiles=[{"id": 0, "properties": properties(solid=True)}, {"id": 1, "type": "door"}])
        level = self.assert_as_rasterizer(tiled(8, 1, layer(1 | i << 29 for i in range(8)), tilesets=[solid]))
        self.assertEqual((level.cells, level.meta["char_count"]), ([0, 2, 3, 4, 5, 6, 7, 8], 8))
        self.assertEqual(level.materials(), [1] * 8)

    def test_a_full_sheet_fits_a_byte(self):
        self.assertEqual(self.convert(tiled(16, 16, layer(range(1, 257)))).cells, list(range(256)))

    def test_the_last_column_has_no_gap_after_it(self):
        self.save(paint(17, 17, lambda x, y: 2 if y > 8 and x < 8 and x == y - 9 else 0))
        level = self.assert_as_rasterizer(tiled(1, 1, layer([3]), tilesets=[tileset(spacing=1)]))
        self.assertEqual(level.pixels().count(2), 8)

    def test_random_layers(self):
        """Margins, key colours, collections, large tiles, offsets, images and the order of drawing."""
        for seed in range(12):
            chance = random.Random(seed)

            def speckles(width, height, hole=CLEAR):
                return paint(width, height, lambda x, y: chance.choice([hole, hole, 0, 7]))

            self.save(speckles(43, 43, hole=4))
            sheet = tileset(size=16, margin=3, spacing=2, transparentcolor="#9f2dad")
            pictures = [{"id": i * 3, "image": self.save(speckles(*size), f"{i}.png")}
                        for i, size in enumerate([(16, 16), (8, 24), (40, 16)])]
            collection = {"firstgid": 11, "name": "odd", "tilewidth": 40, "tileheight": 24, "tiles": pictures,
                          "tileoffset": {"x": chance.randint(-9, 9), "y": chance.randint(-9, 9)}}

            def random_layer(**more):
                gids = [chance.choice([1, 2, 3, 4, 11, 14, 17]) | chance.randrange(8) << 29 for _ in range(20)]
                return layer((gid * (chance.random() < 0.6) for gid in gids), **more)

            image = {"type": "imagelayer", "image": self.save(speckles(30, 20), "sky.png"), "offsetx": 5}
            group = {"type": "group", "offsetx": seed, "layers": [random_layer(offsety=seed * 2)]}
            order = ["right-down", "left-down", "right-up", "left-up"][seed % 4]
            source = tiled(5, 4, image, random_layer(), random_layer(visible=False), group,
                           tilesets=[sheet, collection], size=16, renderorder=order)
            with self.subTest(seed):
                from_xml = self.assert_as_rasterizer(source)
                self.assertEqual(self.convert(source).planes, from_xml.planes)

    def test_a_tile_that_covers_another_keeps_its_id(self):
        self.assertEqual(self.convert(tiled(2, 1, layer([1, 1]), layer([0, 6]))).cells, [0, 5])

    def test_an_embedded_image(self):
        data = base64.b64encode(self.read("sheet.png")).decode()
        source = tiled(1, 1, layer([9]))
        text = xml(source).replace('<image source="sheet.png"/>', f'<image><data encoding="base64">{data}</data></image>')
        self.assertEqual(self.convert(text).planes, self.convert(source).planes)

    def test_the_sky_stays_black_though_hires_would_need_the_grounds_colour(self):
        paint(16, 8, lambda x, y: 8 if y else 5 + x // 8).save(self.dir / "sheet.png")
        level = self.convert(tiled(3, 1, layer([1, 2, 0])))
        self.assertEqual((level.meta["background"], set(level.pixels())), (0, {0, 5, 6, 8}))

    def test_empty_cells_show_the_maps_background(self):
        self.save(paint(8, 8, lambda x, y: 1 if x < y else CLEAR))
        level = self.convert(tiled(2, 1, layer([1, 0]), backgroundcolor="#2724c4"))
        self.assertEqual((level.meta["background"], set(level.pixels())), (6, {1, 6}))

    def test_a_foreign_palette_is_matched_only_on_request(self):
        def stripes(inks):
            image = Image.new("RGB", (8 * len(inks), 8))
            for i, ink in enumerate(inks):
                image.paste(ink, (i * 8, 0, i * 8 + 3, 8))
            self.save(image)
            return image, tiled(len(inks), 1, layer(range(1, len(inks) + 1)))

        image, source = stripes([(0, 255, 1), (0, 250, 1), (255, 0, 254)])
        self.not_converted(source, saying=["#00fa01", "--palette nearest"])
        self.assertEqual(len(set(self.convert(source, "--palette", "nearest").pixels())), 4)
        self.assertEqual(self.preview("level.tmj").tobytes(), image.tobytes())
        image, source = stripes([VICE_COLORS[2], (0x96, 0x28, 0x2F), VICE_COLORS[5]])
        self.not_converted(source, saying="#96282f")

    def test_numbers_past_a_byte_never_wrap(self):
        self.save(paint(160, 128, lambda x, y: 1 + y // 8 % 15 if x % 8 + y % 8 * 8 < 1 + x // 8 else 0))
        many = tiled(257, 1, layer(range(1, 258)))
        self.not_converted(many, saying=["uses 257 different tiles", "'wide'"])
        self.assertEqual(self.assert_as_rasterizer(many, "--wide").cells, list(range(257)))
        few = tiled(2, 1, layer([1, 300]))
        self.not_converted(few, saying=["numbered up to 299", "'optimize'"])
        self.assertEqual(self.assert_as_rasterizer(few, "--optimize").meta["source_tiles"], [0, 299])

    def test_too_many_characters(self):
        self.not_converted(tiled(300, 1, layer(range(1, 301))), saying="300 different characters")

    def test_long_maps(self):
        for width, height in [(128, 12), (300, 2), (2, 300)]:
            self.assert_as_rasterizer(tiled(width, height, layer(1 + i % 7 for i in range(width * height))))

    def test_a_misplaced_tile_is_named_with_its_set_layer_and_place(self):
        self.save(paint(16, 8, lambda x, y: (x + y) % 5 * (x > 7)), "actors.png")
        sets = [tileset(), tileset("actors.png", firstgid=400, name="actors")]
        self.not_converted(tiled(3, 1, layer([1, 2, 401]), tilesets=sets), saying=[
            "actors.png: error: cell 1,0 (pixel 8,0)", "tile 1 of tileset 'actors' on layer 'ground' at 2,0"])
        self.not_converted(tiled(2, 1, layer([1, 402]), tilesets=sets),
                           saying="cell 1,0 of layer 'ground' needs tile 2, which tileset 'actors' does not have")

    def test_what_characters_cannot_do_is_refused(self):
        self.not_converted(tiled(1, 1, layer([1]), size=12), saying=["12x12", "no-graphics"])
        self.not_converted(tiled(1, 1, layer([1], mode="multiply")), saying="blend mode 'multiply'")
        self.not_converted(tiled(1, 1, layer([1])), "--hide", "gound", saying="'ground'")

    def test_named_tiles_are_kept_though_not_placed(self):
        source = tiled(1, 1, layer([1]), tilesets=[tileset(tiles=[{"id": 9, "properties": properties(symbol="open")}])])
        level = self.convert(source)
        self.assertEqual((level.meta["tile_names"], level.meta["char_count"]), ({"open": 9}, 2))
        self.save(marked(32))
        self.assertEqual(self.convert(source, "--all-tiles").meta["char_count"], 32)


class Materials(MapCase):
    def setUp(self):
        super().setUp()
        self.save(marked(16))

    def test_from_tiles(self):
        ways = [{"properties": properties(Platform=True)}, {"type": "Danger"}, {"class": "ladder"},
                {"properties": properties(material="water")}, {"properties": properties(material="ice")},
                {"properties": properties(collision=40)}, {"objectgroup": objects({"width": 8})},
                {"properties": properties(solid=False), "objectgroup": objects({})}]
        art = tileset(tiles=[{"id": i, **way} for i, way in enumerate(ways)])
        source = tiled(8, 1, layer(range(1, 9)), tilesets=[art])
        self.assertEqual(self.convert(source, name="level.tmx").materials(), [2, 3, 4, 7, 6, 40, 1, 0])
        self.assertEqual(self.convert(source, "--material-names", "water,lava,ice").materials()[3:5], [6, 8])
        self.not_converted(source, "--material-names", "water", saying="tile 4 has the unknown material 'ice'")

    def test_from_layers(self):
        art = tileset(tiles=[{"id": 5, "type": "exit"}])
        marks = [layer([0, 5, 6, 0], "Collision", opacity=0.5), layer([0, 0, 0, 5], "ladder", visible=False)]
        level = self.convert(tiled(4, 1, layer([1] * 4), *marks, tilesets=[art]))
        self.assertEqual((level.materials(), level.cells[0], level.meta["char_count"]), ([0, 1, 5, 4], 0, 1))
        walls = tiled(2, 1, layer([1, 1]), layer([0, 3], "walls"))
        self.assertEqual(self.convert(walls, "--collision", "walls").materials(), [0, 1])
        self.assertEqual(self.convert(walls, "--hide", "walls").cells, [0, 0])


class Animations(MapCase):
    def source(self, *cells):
        frames = [{"tileid": tile, "duration": 110} for tile in (0, 1, 2)]
        return tiled(len(cells), 1, layer(cells), tilesets=[tileset(tiles=[{"id": 0, "animation": frames}])])

    def test_playing_the_plane_shows_each_frame(self):
        self.save(marked(16))
        level = self.convert(self.source(1, 2))
        count, frames, code, *rest = level.planes["anims"]
        self.assertEqual((count, frames, rest[30:]), (1, 3, [0]))
        self.assertEqual([rest[i * 10] for i in range(3)], [6, 5, 6])
        for frame in range(3):
            charset = bytearray(level.planes["charset"])
            charset[code * 8 : code * 8 + 8] = rest[frame * 10 + 2 : frame * 10 + 10]
            level.planes["charset"] = charset
            self.assertEqual(level.pixels(), self.convert(tiled(2, 1, layer([frame + 1, 2]))).pixels())

    def test_a_change_of_colour_is_refused(self):
        self.save(marked(16, ink=lambda tile: 1 + tile))
        self.not_converted(self.source(1), "--mode", "chars-hires", saying=["changes its own colour", "'still'"])
        self.assertNotIn("anims", self.convert(self.source(1), "--still").planes)
