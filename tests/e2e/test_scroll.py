"""The scroller and the panel in VICE: every frame of a random path against a host drawing."""

from frames import ECM, HIRES, MULTICOLOR, capture
from harness import BASIC_START, BUILD, ROOT, VIDEO, Case
from scroll_scene import AT, BORDER, BOTH, BOTTOM, KINDS, SPRITE_CYCLES, TOP, H, Scene, V

SPLIT_FRAMES = 120

# cc65's own configuration, with more zero page and the program below the scene.
C_CONFIG = """
SYMBOLS { __LOADADDR__: type = import; __EXEHDR__: type = import;
    __STACKSIZE__: type = weak, value = $200; }
MEMORY { ZP: file = "", define = yes, start = $02, size = $40;
    LOADADDR: file = %O, start = $7ff, size = 2;
    MAIN: file = %O, define = yes, start = $801, size = $35ff; }
SEGMENTS { ZEROPAGE: load = ZP, type = zp; LOADADDR: load = LOADADDR; EXEHDR: load = MAIN;
    STARTUP: load = MAIN; CODE: load = MAIN; RODATA: load = MAIN; DATA: load = MAIN, type = rw;
    INIT: load = MAIN, type = rw; ONCE: load = MAIN; BSS: load = MAIN, type = bss, define = yes; }
FEATURES { CONDES: type = constructor, label = __CONSTRUCTOR_TABLE__,
        count = __CONSTRUCTOR_COUNT__, segment = ONCE;
    CONDES: type = destructor, label = __DESTRUCTOR_TABLE__, count = __DESTRUCTOR_COUNT__,
        segment = RODATA; }
"""


def with_memory(program, memory):
    return program.ljust(0x4000 - 0x7FF, b"\0") + memory


class Scroller(Case):
    def link(self, scene, changes=False):
        settings = {f"cp_scroll_{name}": value for name, value in scene.settings.items()}
        settings.update(AT, cp_scroll_screen_a=AT["screen_a"], cp_scroll_screen_b=AT["screen_b"],
                        cp_panel_charset=AT["panel_charset"], FRAMES=scene.frames, BORDER=BORDER,
                        cp_panel_screen=AT["panel_screen"] * scene.settings.get("own_screen", 0),
                        PANEL_MODE=scene.panel_look.mode, BURN=scene.settings.get("burn", 0),
                        MULTIPLEXED=scene.settings.get("multiplexed", 0))
        labels = self.assemble("scene", BASIC_START + '.include "scroll_scene.s"', defines=settings)
        self.write("scene.prg", with_memory(self.read("scene.prg"), scene.memory(changes)))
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

    def test_either_panel_with_the_multiplexer(self):
        scene = dict(axes=BOTH, max_speed=2, multiplexed=1, frames=SPLIT_FRAMES)
        self.play(["pal"], panel=TOP, top=6, rows=18, **scene)
        self.play(["ntsc"], panel=BOTTOM, rows=19, **scene)

    def test_sideways_in_colour_with_a_bottom_panel_and_changing_tiles(self):
        self.play(axes=H, color=1, rows=22, panel=BOTTOM, stolen=SPRITE_CYCLES, changes=True,
                  mode=HIRES)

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
        while most - least > 64:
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

    def test_from_c(self):
        scene = Scene(0, 0, dict(axes=BOTH, color=1, rows=20, panel=BOTTOM), (2, 2), MULTICOLOR)
        self.write("settings.s", f"""
            .include "cp_scroll.inc"
            cp_scroll_screen_a = {AT["screen_a"]}
            cp_scroll_screen_b = {AT["screen_b"]}
            cp_scroll_color = 1
            cp_scroll_rows = 20
            cp_scroll_panel = CP_PANEL_BOTTOM
            cp_panel_charset = {AT["panel_charset"]}
            cp_scroll_setup""")
        self.write("game.cfg", C_CONFIG)
        tile = scene.map[2 * scene.size[0] + 3]
        defines = dict(INFO=AT["info"], COLORS=AT["screen_colors"], BORDER=BORDER,
                       PANEL_COLORS=AT["panel_backgrounds"], PANEL_MODE=scene.panel_look.mode,
                       TILE_AT_3_2=tile, CODE_AT_7_5=scene.tiles[3 * KINDS + tile])
        self.write("game.c", (ROOT / "tests/e2e/scroll_from_c.c").read_text())
        include = ROOT / "runtime/include"
        self.tool("cl65", "-t", "c64", "-O", "-C", "game.cfg", "-I", include, "--asm-include-dir",
                  include, *(f"-D{name}={value}" for name, value in defines.items()),
                  "-o", "game.prg", "game.c", "settings.s", BUILD / "c64pack.lib")
        self.write("game.prg", with_memory(self.read("game.prg"), scene.memory(False)))
        scene.put(20, 14, 5)
        for video in VIDEO:
            self.assert_same(self.vice("game.prg", video=video).pixels(),
                             scene.expected(201, 133)[0].tobytes(), 320)
