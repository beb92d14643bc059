"""Frames from VICE equal a drawing of the same scene, for each renderer on PAL and NTSC."""

import random

from c_game import build_c_game
from frames import capture
from harness import BASIC_START, VIDEO, Case
from PIL import Image
from sprite_tools import (BEHIND, CLEAR, EXPAND_X, EXPAND_Y, MULTI, OVERLAY, OVERLAY_MULTI,
                          draw_sprite, in_color, lay_out, noise, stamp)

AT = {"CHARSET": 0x2800, "SCENES": 0x4000, "LOG": 0xC000, "MARKS": 0xC100, "FRAMES": 40}
SHAPES, FIRST_POINTER = 0x3000, 0xC0
HIDDEN = (0, 255, 0, 0, 0, 0)
GLYPH = bytes([0x81] + [0] * 7)
MUX = {"INIT": "cp_mux_init", "UPDATE": "cp_mux_update", "INSTALL": "cp_mux_install"}
COMPACT = {key: name.replace("mux", "mux_compact") for key, name in MUX.items()}
DIRECT = {"INIT": "cp_direct_init", "UPDATE": "cp_direct_update", "SHOW": "cp_direct_show", "HITS": 1}


def layers_of(sprite):
    """Front first."""
    x, y, flags, pointer, color, overlay = sprite
    top = [(x, y, flags & ~MULTI | MULTI * bool(flags & OVERLAY_MULTI), overlay, color >> 4)]
    return top * bool(flags & OVERLAY) + [(x, y, flags, pointer, color & 15)]


def multiplex(scene, slots):
    """The layers that fit with their slots, and the number of sprites that do not."""
    placed, dropped = [], 0
    for sprite in sorted((it for it in scene if it[1] < 250), key=lambda it: it[1]):
        layers = layers_of(sprite)
        entries = range(len(placed), len(placed) + len(layers))
        before = [placed[n - slots][1] for n in entries if n >= slots]
        if any(sprite[1] <= y + (42 if flags & EXPAND_Y else 21) for _, y, flags, *_ in before):
            dropped += 1
        else:
            numbers = [n % slots for n in entries]
            placed += zip(numbers, layers if numbers == sorted(numbers) else layers[::-1])
    return placed, dropped


def direct(scene, slots):
    layers, dropped = [], 0
    for sprite in (it for it in scene if it[1] < 250):
        if len(layers) + len(layers_of(sprite)) > slots:
            dropped += 1
        else:
            layers += layers_of(sprite)
    return list(enumerate(layers)), dropped


class Renderers(Case):
    def setUp(self):
        super().setUp()
        self.rng = random.Random(self.id())
        self.shapes = [self.rng.randbytes(64) for _ in range(16)]

    def sprite(self, x, y, flags):
        pointer, overlay = (FIRST_POINTER + self.rng.randrange(16) for _ in range(2))
        return x & 255, y, flags | x >> 8, pointer, self.rng.randrange(256), overlay

    def moving(self, count, modes=lambda n: MULTI, sway=8):
        """Sprites that wander about lines of their own, numbered in no order."""
        numbers = self.rng.sample(range(count), count)
        xs = [self.rng.randrange(344) for _ in numbers]
        ys = [0] * count
        for _ in range(AT["FRAMES"]):
            xs = [(x + self.rng.randint(-9, 9)) % 344 for x in xs]
            ys = [max(-sway, min(sway, y + self.rng.randint(-3, 3))) for y in ys]
            yield [self.sprite(x, 30 + sway + n * (219 - 2 * sway) // (count - 1) + y, modes(n))
                   for n, x, y in zip(numbers, xs, ys)]

    def rows(self, across, pitch, modes=lambda frame, n: MULTI):
        """As close as the documented distance allows, at each phase of the bad lines."""
        for frame in range(AT["FRAMES"]):
            yield [self.sprite(self.rng.randrange(344), 50 + frame + n // across * pitch, modes(frame, n))
                   for n in range(32)]

    def draw(self, placed):
        characters = Image.new("L", (320, 200), CLEAR)
        for x in (x for x in range(320) if x % 8 in (0, 7)):
            for y in range(0, 200, 8):
                characters.putpixel((x, y), 0)
        sprites, behind = Image.new("L", (320, 200), CLEAR), Image.new("L", (320, 200), 0)
        for _, (x, y, flags, pointer, color) in sorted(placed, key=lambda it: -it[0]):
            shape = draw_sprite(self.shapes[pointer - FIRST_POINTER], color, flags, (0, 7))
            at = (x + 256 * (flags & 1) - 24, y - 50)
            stamp(sprites, shape, at)
            stamp(behind, shape.point(lambda n, f=flags: n if n == CLEAR else 255 * bool(f & BEHIND)), at)
        canvas = Image.new("L", (320, 200), 6)
        stamp(canvas, characters, (0, 0))
        stamp(canvas, sprites, (0, 0))
        stamp(canvas, Image.composite(characters, Image.new("L", (320, 200), CLEAR), behind), (0, 0))
        return canvas

    def play(self, scenes, routines, reserved=0, model=multiplex):
        scenes = [scene + [HIDDEN] * (32 - len(scene)) for scene in scenes]
        names = "".join(f"{key} = {name}\n" for key, name in routines.items())
        source = f'{BASIC_START}.include "cp_sprites.inc"\n{names}.include "sprite_scene.s"'
        labels = self.assemble("scene", source, zero_page=0x20, defines={**AT, "RESERVED": reserved})
        program = self.read("scene.prg").ljust(AT["CHARSET"] - 0x7FF, b"\0") + GLYPH
        program = program.ljust(SHAPES - 0x7FF, b"\0") + b"".join(self.shapes)
        program = program.ljust(AT["SCENES"] - 0x7FF, b"\0")
        for scene in [*scenes, scenes[-1]]:
            program += b"".join(bytes(column) for column in zip(*scene)).ljust(256, b"\0")
        self.write("scene.prg", program)
        expected = [model(scene, 8 - reserved) for scene in scenes]
        pictures = [self.draw(placed).tobytes() for placed, _ in expected]
        marks = [f"exec {AT['MARKS'] + n + 1:04x}" for n in range(len(scenes))]
        for video in VIDEO:
            shots, ram = capture(self, "scene.prg", video, marks, labels["finish"], 8_000_000)
            self.log = ram[AT["LOG"]:]
            self.assertEqual(list(self.log[:len(scenes)]), [dropped for _, dropped in expected])
            for n, (shot, wanted) in enumerate(zip(shots, pictures)):
                with self.subTest(video=video, frame=n):
                    self.assert_same(shot.tobytes(), wanted, 320)

    def test_32_moving_sprites(self):
        self.play(self.moving(32), MUX)

    def test_a_new_order_every_frame(self):
        scenes = [self.rng.sample(scene, 32) for scene in self.moving(32)]
        self.play(scenes, {**MUX, "UPDATE": "cp_mux_update_shuffled"})

    def test_rows_of_eight_at_the_least_distance(self):
        self.play(self.rows(8, 32), MUX)

    def test_one_hires_sprite_anywhere_in_rows_of_eight(self):
        self.play(self.rows(8, 34, lambda frame, n: MULTI * (n != frame)), MUX)

    def test_the_ninth_on_a_line_is_dropped(self):
        self.play(self.rows(11, 60), MUX)

    def mixed(self, n):
        return [MULTI, 0, MULTI | OVERLAY, EXPAND_X, MULTI | BEHIND, MULTI | EXPAND_Y,
                OVERLAY | OVERLAY_MULTI | EXPAND_X | BEHIND][n % 7]

    def test_all_modes_and_pairs(self):
        self.play(self.moving(16, self.mixed), MUX)

    def test_reserved_sprites(self):
        self.play(self.moving(20), MUX, reserved=2)

    def test_the_compact_build(self):
        self.play(self.moving(14, self.mixed), COMPACT)

    def test_from_a_kernal_interrupt_of_the_games_own(self):
        routines = {"INIT": "cp_mux_init", "UPDATE": "cp_mux_update", "SHOW": "cp_mux_show",
                    "NEXT": "cp_mux_next"}
        self.play(self.moving(24), routines)

    def test_among_other_handlers_on_flipping_screens(self):
        self.play(self.moving(24), {**MUX, "FLIPS": 1, "INSTALL": "install_table"})

    def test_the_direct_renderer(self):
        self.play(self.moving(7, self.mixed), DIRECT, reserved=1, model=direct)

    def test_the_direct_renderer_reads_collisions(self):
        self.shapes[0], self.shapes[1] = b"\xff" * 64, b"\x18" + bytes(63)
        solid, dot = FIRST_POINTER, FIRST_POINTER + 1
        cases = [(100, solid, 3), (200, solid, 2), (104, dot, 1), (200, dot, 0)] * 10
        scenes = [[HIDDEN, (x, 100, 0, pointer, 1, 0), (100, 90, 0, solid, 2, 0)]
                  for x, pointer, _ in cases]
        self.play(scenes, DIRECT, model=direct)
        self.assertEqual(list(self.log[0x81:0x81 + 40]), [hits for *_, hits in cases])


LEVEL = """<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<layer width="1" height="1"><data encoding="csv">0</data></layer><objectgroup>
<object type="exit" x="300" y="60" width="30" height="400"/>
<object type="bat" x="120" y="90"><properties><property name="sprite" value="bat"/>
<property name="animation" value="die"/><property name="hp" type="int" value="9"/></properties></object>
<object type="bat" x="0" y="0" visible="0"/><object x="1" y="1"/></objectgroup></map>"""

GAME = """#include <string.h>
#include "assets.h"
#include "cp_actors.h"
#include "cp_raster.h"
#define POKE(address, value) (*(volatile uint8_t *)(address) = (value))
#define CHECK(status, condition) if (!(condition)) POKE(0xd7ff, status)
int main(void)
{
    uint8_t frame, hero;
    memset((void *)view_address, 0, 1000);
    memset((void *)0xd800, 6, 1000);
    POKE(0xd021, 6); POKE(0xd025, bat_d025); POKE(0xd026, bat_d026);
    POKE(0xd018, view_d018); POKE(0xdd00, view_dd00);
    cp_mux_init(8, CP_SPRITE_MULTI);
    cp_sprite_pointer_page = (view_address + 0x3f8) >> 8;
    cp_mux_avoid(200, 210);
    cp_actor_init();
    cp_actor_use_objects(level_objects);
    CHECK(1, cp_actor_spawn_objects() && cp_actor_kind[1] == level_kind_bat && !cp_actor_kind[2]);
    CHECK(2, cp_actor_object_value(1, level_property_hp) == 9 && cp_actor_box_height[0] == 255);
    hero = cp_actor_spawn(7);
    cp_actor_dress(hero, bat_anims);
    cp_actor_play(hero, bat_anim_fly);
    cp_actor_place(hero, 280, 100);
    cp_actor_set(dx, hero, 24);
    cp_actor_mask[hero] = cp_actor_category[0] = 4;
    cp_actor_camera_x = 100;
    cp_actor_camera_y = 20;
    cp_mux_install();
    for (frame = 0; frame < 20; ++frame) {
        cp_actor_update();
        cp_mux_update();
        cp_raster_wait();
    }
    CHECK(3, cp_actor_pair_count == 1 && cp_actor_pair_first[0] == hero && !cp_actor_pair_second[0]);
    CHECK(4, cp_anim_done[1] && !cp_anim_done[hero] && cp_actor_get(x, hero) == (310 - 12) * 16);
    cp_sprite_flags[7] = CP_SPRITE_MULTI | CP_SPRITE_OVERLAY;
    cp_anim_use(7, bat_anims);
    cp_anim_play(7, bat_anim_die);
    cp_sprite_move(7, 300, 60);
    cp_mux_update();
    for (frame = 0; frame < 3; ++frame) cp_raster_wait();
    POKE(0xd7ff, 0);
    return 0;
}
"""


class FromC(Case):
    def test_actors_from_a_map(self):
        rng = random.Random(1)
        frames = [noise(rng, [CLEAR, own, 0, 7], wide=2) for own in (2, 5, 14, 3)]
        for frame in frames:
            stamp(frame, noise(rng, [CLEAR, CLEAR, 1]), (0, 0))
        in_color(lay_out(frames, 4)).save(self.dir / "bat.png")
        self.write("level.tmx", LEVEL)
        self.write("project.list", """code game game.prg region=$0801-$3fff
            reserve view vic=screen
            sprites bat bat.png origin=12,20 anim=fly:0-2:6 anim=die:2-3:2:once
            map level level.tmx no-graphics""")
        expected = Image.new("L", (320, 200), 6)
        for frame, at in (3, (8, 50)), (0, (198, 60)), (2, (276, 10)):
            stamp(expected, frames[frame], at)
        for switch in "", "#define CP_MUX_COMPACT\n":
            self.write("game.c", switch + GAME)
            build_c_game(self)
            for video in VIDEO:
                self.assert_same(self.vice("out.prg", video=video).pixels(), expected.tobytes(), 320)
