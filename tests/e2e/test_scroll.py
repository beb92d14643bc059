"""The scroller and the panel in VICE: every frame of a random path against a host drawing."""

import random
import struct

from frames import ECM, HIRES, MULTICOLOR, Look, capture
from harness import BASIC_START, VIDEO, Case
from PIL import Image

H, V, BOTH = 1, 2, 3
TOP, BOTTOM = 1, 2
BORDER = 14
KINDS = 24
SPRITE_CYCLES = 1700
SPLIT_FRAMES = 160
FIRST_LINE = 51
AT = {"screen_a": 0x4000, "screen_b": 0x4400, "panel_screen": 0x4800, "screen_colors": 0x4C00,
      "charset": 0x5000, "panel_charset": 0x5800, "blank_sprite": 0x6000, "marks": 0x6101,
      "positions": 0x6200, "speeds": 0x6600, "changes": 0x6A00, "sprites_y": 0x6F00,
      "sprites_enabled": 0x7700, "sprites_expanded": 0x7800, "first_goal": 0x7900,
      "panel_backgrounds": 0x7904, "info": 0x7910, "tiles": 0x7C07, "color": 0x8303, "map": 0x8A05}


class Scene:
    """A random map, panel, path and sprites, and what each frame of them should look like."""

    def __init__(self, seed, frames, settings, tile, mode, size=(70, 50)):
        self.rng = rng = random.Random(seed)
        self.frames, self.settings, self.tile = frames, settings, tile
        self.axes, self.panel = settings["axes"], settings.get("panel", 0)
        self.top, self.rows = settings.get("top", 0), settings["rows"]
        self.size = [-(-size[0] // tile[0]), -(-size[1] // tile[1])]
        self.look = Look(rng.randbytes(2048), mode, rng.sample(range(1, 14), 4))
        self.panel_look = Look(rng.randbytes(2048), rng.choice([HIRES, MULTICOLOR, ECM]),
                               rng.sample(range(1, 14), 4))
        cells = tile[0] * tile[1] * KINDS
        self.tiles = rng.randbytes(cells)
        self.fixed_color = rng.randrange(16)
        self.color = bytes(rng.randrange(16) if settings.get("color") else self.fixed_color
                           for _ in range(cells))
        self.map = bytes(rng.randrange(KINDS) for _ in range(self.size[0] * self.size[1]))
        self.screen, self.screen_colors = rng.randbytes(1000), rng.randbytes(1000)
        self.changes = {}
        self.tile_pictures = [self.look.draw(self.tiles[n::KINDS], self.color[n::KINDS], tile[0])
                              for n in range(KINDS)]
        self.picture = Image.new("L", (self.size[0] * tile[0] * 8, self.size[1] * tile[1] * 8))
        for i, kind in enumerate(self.map):
            self.put(i % self.size[0], i // self.size[0], kind)

    def put(self, x, y, kind):
        self.picture.paste(self.tile_pictures[kind], (x * self.tile[0] * 8, y * self.tile[1] * 8))

    def band(self):
        """The first and last line of the black band."""
        vertical = self.axes != H
        if self.panel == TOP:
            first = 55 + 8 * self.top if vertical else 43 + 8 * self.top
            return first, first + 7
        end = self.top + self.rows
        return (46 + 8 * end, 54 + 8 * end) if vertical else (51 + 8 * end, 58 + 8 * end)

    def speeds(self):
        most = 256 * self.settings.get("max_speed", 4)
        speeds = []
        while len(speeds) < 256:
            pick = lambda: self.rng.choice([most, -most, 256, -256, self.rng.randint(-most, most)])
            speeds += [struct.pack("<hh", pick(), pick())] * self.rng.choice([1, 2, 5, 9, 17])
        return speeds[:256]

    def sprites(self):
        """Y, enable and expand tables that start, end and crowd sprites around the band."""
        rng, edges = self.rng, self.band() if self.panel else (60, 200)
        def y():
            near = rng.choice(edges) - rng.choice([0, 21, 42]) + rng.randint(-4, 1)
            return max(30, rng.choice([near, edges[0] - 6]))
        rows = [[y() for _ in range(8)] if n % 3 else [y()] * 8 for n in range(256)]
        enabled = [rng.choice([255, 255, 254, rng.randrange(256)]) for _ in range(256)]
        if self.settings.get("stolen") != SPRITE_CYCLES:
            enabled = [0] * 256
        expanded = [rng.choice([0, rng.randrange(256)]) for _ in range(256)]
        return {"sprites_y": b"".join(bytes(column) for column in zip(*rows)),
                "sprites_enabled": bytes(enabled), "sprites_expanded": bytes(expanded)}

    def memory(self, changes):
        rng, (width, height) = self.rng, self.size
        info = struct.pack("<8H7B3B6x", AT["map"], AT["tiles"], AT["color"], 0, AT["charset"],
                           width, height, KINDS, *self.tile, self.look.mode,
                           *self.look.backgrounds, self.fixed_color, 0, 0)
        info += struct.pack("<2H", width * self.tile[0], height * self.tile[1])
        for stride in KINDS, KINDS * self.tile[0]:
            info += bytes(i * stride >> shift & 255 for shift in (0, 8) for i in range(8))
        info += struct.pack(f"<{height}H", *(AT["map"] + y * width for y in range(height)))
        for frame in range(0, self.frames, 5) if changes else ():
            self.changes[frame] = (rng.randrange(width), rng.randrange(height),
                                   rng.randrange(1, KINDS))
        listed = [self.changes.get(frame, (0, 0, 0)) for frame in range(256)]
        listed = [struct.pack("<HHB", x * 8 * self.tile[0], y * 8 * self.tile[1], kind)
                  for x, y, kind in listed]
        by_byte = lambda records: b"".join(bytes(column) for column in zip(*records))
        pointers = bytes(16) + bytes([AT["blank_sprite"] % 0x4000 // 64] * 8)
        shared = bytes(1000) if self.settings.get("own_screen") else self.screen
        parts = {"screen_a": shared + pointers, "screen_b": shared + pointers,
                 "panel_screen": self.screen + pointers, "screen_colors": self.screen_colors,
                 "charset": self.look.charset, "panel_charset": self.panel_look.charset,
                 "marks": b"\x60" * 255, "speeds": by_byte(self.speeds()),
                 "changes": by_byte(listed), "info": info, "tiles": self.tiles,
                 "first_goal": struct.pack("<HH", rng.randint(60, 180), rng.randint(60, 140)),
                 "panel_backgrounds": bytes(self.panel_look.backgrounds), "color": self.color,
                 "map": self.map, **self.sprites()}
        memory = bytearray(AT["map"] + len(self.map))
        for name, data in parts.items():
            memory[AT[name]:AT[name] + len(data)] = data
        return memory[0x4000:]

    def expected(self, x, y):
        vertical, narrow = self.axes != H, self.axes != V or self.panel
        left, top = 7 if narrow else 0, 4 if vertical else 0
        frame = Image.new("L", (320, 200), BORDER)
        view = Image.new("L", (304 if narrow else 320, 192 if vertical else 200))
        if self.panel:
            view.paste(self.panel_look.draw(self.screen, self.screen_colors, 40))
        first = 8 * (self.top + (vertical and self.panel == TOP))
        height = 8 * (self.rows - vertical)
        view.paste(self.picture.crop((x, y, x + 320, y + height)), (0, first))
        if self.panel:
            start, end = (line - FIRST_LINE - top for line in self.band())
            view.paste(0, (0, start, 320, end + 1))
        frame.paste(view, (left, top))
        return frame, (left - x, top + first - y)


class Scroller(Case):
    def link(self, scene, changes=False):
        settings = {f"cp_scroll_{name}": value for name, value in scene.settings.items()}
        settings.update(AT, cp_scroll_screen_a=AT["screen_a"], cp_scroll_screen_b=AT["screen_b"],
                        cp_panel_charset=AT["panel_charset"], FRAMES=scene.frames, BORDER=BORDER,
                        cp_panel_screen=AT["panel_screen"] * scene.settings.get("own_screen", 0),
                        PANEL_MODE=scene.panel_look.mode, BURN=scene.settings.get("burn", 0))
        labels = self.assemble("scene", BASIC_START + '.include "scroll_scene.s"', defines=settings)
        code = self.read("scene.prg")
        self.write("scene.prg", code.ljust(0x4000 - 0x7FF, b"\0") + scene.memory(changes))
        return labels

    def play(self, videos=VIDEO, frames=48, tile=(2, 2), mode=MULTICOLOR, changes=False, seed=0,
             **settings):
        for video in videos:
            scene = Scene(f"{seed}{video}{settings}", frames, settings, tile, mode)
            labels = self.link(scene, changes)
            # The frame that ends at mark n + 1 shows update n.
            marks = [f"exec {AT['marks'] + n + 1:04x}" for n in range(frames)]
            shots, ram = capture(self, "scene.prg", video, marks, labels["finish"], 12_000_000)
            log = ram[AT["positions"]:]
            path = [(log[n] | log[n + 256] << 8, log[n + 512] | log[n + 768] << 8)
                    for n in range(frames)]
            self.assertGreater(len(set(path)), 8)
            for n, shot in enumerate(shots):
                with self.subTest(video=video, frame=n, position=path[n]):
                    self.compare(scene, n, shot, path[n])

    def compare(self, scene, n, shot, position):
        if n - 1 in scene.changes:
            scene.put(*scene.changes[n - 1])
        expected, (left, top) = scene.expected(*position)
        # A change is made at once, so it may show in part before its frame.
        width, height = 8 * scene.tile[0], 8 * scene.tile[1]
        for x, y, _ in filter(None, (scene.changes.get(n), scene.changes.get(n + 1))):
            box = (left + x * width, top + y * height)
            expected.paste(shot.crop((*box, box[0] + width, box[1] + height)), box)
        self.assert_same(shot.tobytes(), expected.tobytes(), 320)

    def test_eight_ways_in_colour_on_the_whole_screen(self):
        self.play(axes=BOTH, color=1, rows=25, tile=(1, 1))

    def test_eight_ways_in_colour_with_a_bottom_panel_and_sprites(self):
        scene = dict(axes=BOTH, color=1, panel=BOTTOM, stolen=SPRITE_CYCLES, frames=SPLIT_FRAMES)
        self.play(["pal"], rows=22, ntsc=0, **scene)
        self.play(["ntsc"], rows=19, **scene)

    def test_eight_ways_in_colour_with_a_top_panel_and_sprites(self):
        scene = dict(axes=BOTH, color=1, panel=TOP, stolen=SPRITE_CYCLES, frames=SPLIT_FRAMES)
        self.play(["pal"], top=2, rows=22, ntsc=0, own_screen=1, tile=(4, 4), **scene)
        self.play(["ntsc"], top=6, rows=18, **scene)

    def test_slow_vertical_with_either_panel_and_sprites(self):
        scene = dict(axes=V, max_speed=1, stolen=SPRITE_CYCLES, frames=SPLIT_FRAMES)
        self.play(panel=BOTTOM, rows=23, own_screen=1, **scene)
        self.play(panel=TOP, top=1, rows=23, **scene)

    def test_sideways_in_colour_with_a_bottom_panel_and_changing_tiles(self):
        self.play(axes=H, color=1, rows=22, panel=BOTTOM, stolen=SPRITE_CYCLES, changes=True, mode=HIRES)

    def test_sideways_with_a_top_panel(self):
        self.play(axes=H, top=3, rows=22, panel=TOP, stolen=SPRITE_CYCLES, max_speed=1, mode=ECM,
                  tile=(3, 5))

    def test_vertical_in_colour_on_forty_columns(self):
        self.play(axes=V, color=1, rows=25, tile=(8, 8), max_speed=2)

    def test_eight_pixels_a_frame_in_a_low_window(self):
        self.play(axes=BOTH, color=1, rows=8, panel=BOTTOM, max_speed=8)

    def test_compact(self):
        self.play(axes=BOTH, compact=1, rows=25, changes=True)
        self.play(axes=BOTH, color=1, compact=1, rows=11, panel=BOTTOM)

    def most_stolen(self, settings):
        least, most = 0, 16384
        while most - least > 32:
            stolen = (least + most) // 2
            try:
                self.link(Scene(0, 1, dict(settings, stolen=stolen), (2, 2), HIRES))
                least = stolen
            except AssertionError:
                most = stolen
        return least

    def test_the_busiest_accepted_frame_keeps_ahead_of_the_beam(self):
        for video, axes in ("pal", BOTH), ("ntsc", BOTH), ("pal", H), ("ntsc", V):
            settings = dict(axes=axes, color=1, rows=25, ntsc=int(video == "ntsc"))
            stolen = self.most_stolen(settings)
            self.play([video], tile=(1, 1), stolen=stolen, burn=stolen, **settings)

    def test_a_window_that_loses_the_beam_is_refused(self):
        for settings, reason in [
            (dict(color=1, max_speed=8, ntsc=0), "on PAL, this window and speed take more"),
            (dict(color=1, stolen=2500), "on NTSC, colour RAM cannot be shifted ahead"),
            (dict(max_speed=9), "cp_scroll_max_speed must be 1 to 8"),
            (dict(columns=40), "the window is too wide"),
            (dict(panel=TOP, top=2), "the window is too high"),
        ]:
            with self.assertRaisesRegex(AssertionError, reason):
                self.link(Scene(0, 1, dict(axes=BOTH, rows=25, **settings), (2, 2), HIRES))
