"""Random scenes for the scroller's tests, and the host's drawing of them."""

import random
import struct

from frames import ECM, HIRES, MULTICOLOR, Look
from PIL import Image

H, V, BOTH = 1, 2, 3
TOP, BOTTOM = 1, 2
BORDER = 14
KINDS = 24
SPRITE_CYCLES = 1700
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
        if self.panel:
            self.panel_picture = self.panel_look.draw(self.screen, self.screen_colors, 40)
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
            view.paste(self.panel_picture)
        first = 8 * (self.top + (vertical and self.panel == TOP))
        height = 8 * (self.rows - vertical)
        view.paste(self.picture.crop((x, y, x + 320, y + height)), (0, first))
        if self.panel:
            start, end = (line - FIRST_LINE - top for line in self.band())
            view.paste(0, (0, start, 320, end + 1))
        frame.paste(view, (left, top))
        return frame, (left - x, top + first - y)
