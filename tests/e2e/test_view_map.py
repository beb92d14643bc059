"""`c64pack map -o level.prg` in VICE: maps of every shape, at rest and after the joystick."""

import random

from frames import HIRES, PALETTE, Look
from harness import CYCLE_LIMIT_STATUS, Case
from map_tools import MapCase, layer, marked, tiled, tileset
from PIL import Image

BACKGROUND = 6
RIGHT_AND_DOWN, IDLE = 0xF5, 0xFF
VIEW = (304, 192)


class MapViewer(Case):
    def level(self, columns, rows, tile):
        """Writes level.prg for a random map of so many tiles, and returns its picture."""
        rng = random.Random(f"{columns}x{rows}")
        look = Look(bytes(8) + rng.randbytes(8 * 40), HIRES, [BACKGROUND])
        cells = tile[0] * tile[1]
        tiles = [look.draw(rng.choices(range(41), k=cells), rng.choices(range(7, 16), k=cells),
                           tile[0]) for _ in range(12)]
        width, height = tiles[0].size
        picture = Image.new("L", (columns * width, rows * height))
        for i in range(columns * rows):
            picture.paste(rng.choice(tiles), (i % columns * width, i // columns * height))
        source = picture.convert("P")
        source.putpalette(PALETTE.getpalette())
        source.convert("RGB").save(self.dir / "level.png")
        self.c64pack("map", "level.png", "--tile", "%dx%d" % tile, "--background", BACKGROUND,
                     "-o", "level.prg")
        return picture

    def view(self, stick, video):
        self.write("monitor", f'trace store d011\ncommand 1 "jpdb 1 {stick:02x}; delete 1"\n')
        words = ["-controlport2device", "37", "-moncommands", self.dir / "monitor"]
        run = self.vice("level.prg", *(word for option in words for word in ("--vice", option)),
                        video=video, cycles=7_500_000, status=CYCLE_LIMIT_STATUS)
        return Image.frombytes("L", (320, 200), run.pixels())

    def assert_shows(self, shown, picture, corner):
        expected = Image.new("L", shown.size, BACKGROUND)
        expected.paste(picture, (-corner[0], -corner[1]))
        self.assert_same(shown.tobytes(), expected.tobytes(), shown.width)

    def test_a_map_that_fits_stands_still(self):
        for size, tile, video in ((20, 5), (2, 5), "pal"), ((3, 2), (3, 3), "ntsc"):
            picture = self.level(*size, tile)
            self.assert_shows(self.view(RIGHT_AND_DOWN, video), picture, (0, 0))

    def test_a_larger_map_scrolls_to_its_far_corner(self):
        for size, tile, video in [((30, 20), (2, 2), "ntsc"), ((20, 2), (4, 3), "pal"),
                                  ((7, 50), (1, 1), "pal")]:
            picture = self.level(*size, tile)
            far = [max(0, whole - seen) for whole, seen in zip(picture.size, VIEW)]
            self.assert_shows(self.view(IDLE, video), picture, (0, 0))
            shown = self.view(RIGHT_AND_DOWN, video).crop((7, 4, 7 + VIEW[0], 4 + VIEW[1]))
            self.assert_shows(shown, picture, far)


class AnimatedTiles(MapCase):
    def test_the_viewer_shows_the_frames_in_turn(self):
        self.save(marked(16))
        looks = [bytes(self.convert(tiled(1, 1, layer([tile + 1]))).pixels()) for tile in range(3)]
        frames = [{"tileid": tile, "duration": 100} for tile in range(3)]
        source = tiled(1, 1, layer([1]), tilesets=[tileset(tiles=[{"id": 0, "animation": frames}])])
        self.write("project.list", f"map level {self.save(source)}\n")
        self.c64pack("prg", "project.list", "-o", "level.prg")
        for video, frame_cycles in ("pal", 19656), ("ntsc", 17095):
            shots = [self.shown("level.prg", video, 4_500_000 + 5 * n * frame_cycles) for n in range(3)]
            corners = [Image.frombytes("L", (320, 200), shot).crop((0, 0, 8, 8)) for shot in shots]
            self.assertIn([corner.tobytes() for corner in corners],
                          [looks[first:] + looks[:first] for first in range(3)])
