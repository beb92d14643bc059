"""The sprites stage: sheets, editors' files, and what reaches the planes and symbols."""

import json
import random
import struct

from harness import VIDEO, Case
from PIL import Image, ImageOps
from schemas import mutations, validator
from sprite_tools import CLEAR, PEPTO, draw_frames, in_color, lay_out, noise, stamp

META = validator("sprites-meta")


class SpriteCase(Case):
    def setUp(self):
        super().setUp()
        self.rng = random.Random(self.id())

    def hires(self, color=1, clear=CLEAR, **size):
        return noise(self.rng, [clear, clear, color], **size)

    def multi(self, own=5, clear=CLEAR, shared=(0, 7), **size):
        return noise(self.rng, [clear, clear, clear, own, own, *shared], wide=2, **size)

    def outlined(self, own=5, line=1):
        frame = self.multi(own)
        stamp(frame, noise(self.rng, [CLEAR, CLEAR, CLEAR, line]), (0, 0))
        return frame

    def save(self, sheet, name="in.png"):
        in_color(sheet).save(self.dir / name)
        return name

    def convert(self, source, *options):
        self.c64pack("sprites", source, "-o", "out", *options)
        self.meta, frames = draw_frames(self.dir / "out")
        META.validate(self.meta)
        return frames

    def assert_frames(self, actual, expected):
        self.assertEqual([frame.size for frame in actual], [frame.size for frame in expected])
        for shown, wanted in zip(actual, expected):
            self.assert_same(shown.tobytes(), wanted.tobytes(), shown.width)

    def round_trip(self, frames, *options, across=2, **layout):
        source = self.save(lay_out(frames, across, **layout))
        self.assert_frames(self.convert(source, *options), frames)


class Sheets(SpriteCase):
    def test_two_hires_sprites_side_by_side(self):
        self.round_trip([self.hires(1), self.hires(2)])
        self.assertEqual((self.meta["mode"], self.meta["frame_count"]), ("hires", 2))
        self.assertEqual(self.read("out.frames.bin")[63::64], b"\1\2")

    def test_own_colours_differ_and_hires_frames_mix_in(self):
        self.round_trip([self.multi(5), self.multi(2), self.multi(14), self.hires(3)])
        self.assertEqual((self.meta["mode"], self.meta["shared_colors"]), ("mc", [0, 7]))
        self.refused("sprites", "in.png", "--mode", "mc", saying="frame 3, cell 1,1 (pixel 24,21)")

    def test_colours_can_be_pinned(self):
        self.round_trip([self.multi(), self.multi()], "--shared-colors", "green,black")
        self.assertEqual((self.meta["shared_colors"], self.meta["frames"][0]["color"]), ([5, 0], 7))
        self.round_trip([self.multi(), self.multi()], "--color", "0")
        self.assertEqual(self.meta["frames"][0]["color"], 0)
        self.refused("sprites", "in.png", "--shared-colors", "1,2", saying="white and red")

    def test_the_clear_colour_is_the_commonest_legal_one(self):
        self.round_trip([self.multi(clear=6), self.multi(clear=6)])
        self.assertEqual(self.meta["background"], 6)
        self.round_trip([self.multi(clear=6), self.multi(clear=6)], "--background", "yellow")
        self.assertEqual(self.meta["background"], 7)
        self.round_trip([noise(self.rng, [2] * 9 + [6]), self.hires(6, clear=1)])
        self.assertEqual((self.meta["mode"], self.meta["background"]), ("hires", 6))

    def test_overlays_are_split_off_only_where_needed(self):
        two_hires = noise(self.rng, [CLEAR, 3, 4])
        self.round_trip([self.outlined(), self.multi(2), self.outlined(2, line=0), two_hires])
        self.assertEqual((self.meta["mode"], self.meta["planes"]["overlay"]), ("overlay", 3 * 64))

    def test_an_overlay_sheet(self):
        bases, tops = [self.multi(), self.multi()], [self.hires(5), Image.new("L", (24, 21), CLEAR)]
        self.save(lay_out(tops, 2), "top.png")
        shown = self.convert(self.save(lay_out(bases, 2)), "--overlay-sheet", "top.png")
        stamp(bases[0], tops[0], (0, 0))
        self.assert_frames(shown, bases)
        self.assertEqual(self.meta["planes"]["overlay"], 64)
        self.refused("sprites", "top.png", "--overlay-sheet", "in.png", saying="an overlay has one")

    def test_margin_and_spacing_may_hold_any_colour(self):
        frames = [self.hires() for _ in range(6)]
        self.round_trip(frames, "--margin", 2, "--spacing", 3, across=3, margin=2, spacing=3, gap=17)
        self.assert_frames(self.convert("in.png", "--margin", 2, "--spacing", 3, "--pick", "2-3"),
                           frames[2:4])
        self.assert_frames(self.convert("in.png", "--crop", "29,26,24x21"), frames[4:5])
        self.refused("sprites", "in.png", saying=["82 pixels wide", "spacing"])

    def test_small_frames_are_padded_and_large_ones_split(self):
        self.round_trip([self.multi(width=16, height=16) for _ in range(4)], "--frame", "16x16")
        self.assertEqual(self.meta["frame_count"], 4)
        self.round_trip([self.multi(width=40, height=50) for _ in range(2)], "--grid", "2x1")
        self.assertEqual((self.meta["frame_count"], self.meta["parts"]), (12, 6))

    def test_flip_and_mirror(self):
        frames = [self.multi(width=32, height=30), self.hires(width=32, height=30)]
        source = self.save(lay_out(frames, 1))
        self.assert_frames(self.convert(source, "--frame", "32x30", "--flip", "y"),
                           [ImageOps.flip(frame) for frame in frames])
        self.assert_frames(self.convert(source, "--frame", "32x30", "--mirror", "x"),
                           frames + [ImageOps.mirror(frame) for frame in frames])
        self.assertEqual([(it["name"], it["number"], it["frames"]) for it in self.meta["animations"]],
                         [("all", 0, [0, 1]), ("all_x", 4, [2, 3])])

    def test_scaled_drawings(self):
        frame = self.multi()
        for size, options in ((72, 63), ["--zoom", 3]), ((12, 21), ["--wide"]):
            source = self.save(frame.resize(size, Image.NEAREST))
            self.assert_frames(self.convert(source, *options), [frame])
        self.round_trip([frame.resize((48, 42), Image.NEAREST)], "--expand", "xy", across=1)
        self.save(lay_out([self.hires(), self.hires()], 2))
        self.refused("sprites", "in.png", "--expand", "x", saying="differs from the rest of its 2x1")

    def test_an_animated_gif_keeps_its_timing(self):
        frames = [self.hires(1, clear=0), self.hires(7, clear=0)]
        first, second = (in_color(frame).convert("RGB") for frame in frames)
        first.save(self.dir / "in.gif", save_all=True, append_images=[second], duration=[100, 240])
        self.assert_frames(self.convert("in.gif"), frames)
        self.assertEqual(self.meta["animations"][0]["durations"], [5, 12])

    def test_repeats_stay_unless_asked(self):
        frame = self.outlined()
        self.round_trip([frame, self.multi(), frame, frame])
        self.assertEqual(self.meta["planes"]["frames"], 4 * 64)
        self.assert_frames(self.convert("in.png", "--optimize")[2:], [frame, frame])
        self.assertEqual((self.meta["planes"]["frames"], self.meta["planes"]["overlay"]), (128, 64))

    def test_faults_name_the_pixel(self):
        frames = [self.multi(), self.multi()]
        frames[1].paste(5, (10, 4, 11, 5))
        frames[1].paste(7, (11, 4, 12, 5))
        source = self.save(lay_out(frames, 2))
        self.refused("sprites", source, "--mode", "mc", saying=["cell 1,0 (pixel 24,0)", "at 34,4"])
        source = self.save(noise(self.rng, [CLEAR, 0, 1, 2, 5, 7], wide=2))
        self.refused("sprites", source, saying=["uses 5 colours", "white ("])

    def test_only_the_frame_at_fault_is_blamed(self):
        frames = [noise(self.rng, [1] * 9 + [6]), self.hires(2, clear=6), noise(self.rng, [6, 1, 1, 2])]
        message = self.refused("sprites", self.save(lay_out(frames, 3)), "--mode", "hires",
                               saying=["frame 2", "blue was taken"])
        self.assertEqual(message.count("error"), 1)

    def test_the_preview_is_the_sheet(self):
        sheet = lay_out([self.multi(own, clear=6) for own in (2, 5, 14, 1)], 2)
        self.c64pack("sprites", self.save(sheet), "-o", "out.png")
        with Image.open(self.dir / "out.png") as preview:
            self.assertEqual(list(preview.convert("RGB").getdata()),
                             [PEPTO[number] for number in sheet.getdata()])

    def test_the_anims_plane(self):
        self.round_trip([self.hires(color) for color in (1, 2, 3, 5)], "--origin", "12,20",
                        "--hitbox", "4,2,16x19", "--anim", "fly:3-1:2:ping-pong",
                        "--anim", "die:0:once")
        head = bytes([244, 236, 4, 2, 16, 19])
        fly = b"".join(bytes([2, frame, 0, color, 0])
                       for frame, color in ((3, 5), (2, 3), (1, 2), (2, 3)))
        self.assertEqual(self.read("out.anims.bin"), struct.pack("<HH", 4, 33) + head + fly
                         + b"\0\x14\0" + head + bytes([6, 0, 0, 1, 0]) + b"\0\0\0")

    def test_a_hitbox_around_the_pixels(self):
        frames = [Image.new("L", (24, 21), CLEAR) for _ in range(2)]
        frames[0].paste(1, (3, 5, 9, 8))
        frames[1].paste(1, (7, 2, 12, 4))
        self.round_trip(frames, "--hitbox", "auto")
        self.assertEqual([self.meta[f"hitbox_{key}"] for key in ("x", "y", "width", "height")],
                         [3, 2, 9, 6])

    def test_bad_options(self):
        source = self.save(self.hires())
        for options, message in (
            ("--anim walk:0-1", "the frames are 0 to 0"), ("--anim walk", "is no animation"),
            ("--anim a:0:0", "is no animation"), ("--anim a-b:0 --anim a_b:0", "anim_a_b"),
            ("--hitbox 20,0,8x8", "not within"), ("--origin 3", "X,Y"), ("--pick 1", "the last is 0"),
            ("--crop 0,0,48x21", "not within"), ("--grid 5x1", "no whole number"),
        ):
            with self.subTest(options):
                self.refused("sprites", source, *options.split(), saying=message)


class Editors(SpriteCase):
    def records(self, *attributes):
        return b"".join(self.rng.randbytes(63) + bytes([it]) for it in attributes)

    def test_spritepad_starting_with_a_hires_sprite(self):
        sprites, colors = self.records(0x03, 0x85), bytes([6, 0, 7])
        counts = struct.pack("<BHH4B", 0, 2, 0, 0, 0, 0, 0)
        for version, file in enumerate([
            colors + sprites,
            b"SPD\1\1\0" + colors + sprites + bytes(4),
            *(b"SPD" + bytes([n]) + counts + colors + b"\1\0\1\0" * (n > 3) + sprites
              for n in range(2, 6)),
        ]):
            with self.subTest(version=version):
                self.convert(self.write("in.SPD", file))
                self.assertEqual(self.read("out.frames.bin"), sprites)
                self.assertEqual((self.meta["shared_colors"], self.meta["background"]), ([0, 7], 6))
                self.refused("sprites", self.write("cut.spd", file[:-9]), saying="cut.spd")

    def test_spritepad_with_overlays_tiles_and_animations(self):
        sprites = self.records(0x95, 0x95, 0x00, 0x01)
        file = (b"SPD\5" + struct.pack("<BHH7BHH", 3, 4, 1, 1, 0, 2, 1, 0, 1, 2, 2, 1) + sprites
                + struct.pack("<HHBB", 1, 0, 0, 0) + b"tile\0"
                + struct.pack("<4H4B", 0, 0, 0, 3, 2, 9, 0, 0x10))
        self.convert(self.write("in.spd", file))
        self.assertEqual(self.read("out.frames.bin"), sprites)
        self.assertEqual([it.get("overlay", {}).get("index") for it in self.meta["frames"]],
                         [2, 3, None, None])
        self.assertEqual(self.meta["animations"], [
            {"name": "1", "number": 0, "play": "ping-pong", "frames": [0, 1], "durations": [9, 9]}])
        self.assertEqual(self.meta["tiles"]["frames"], [1, 0])
        for length in range(0, len(file), 7):
            self.refused("sprites", self.write("cut.spd", file[:length]), saying="cut.spd")

    def test_spritepad_past_the_limits(self):
        def file(sprites, tiles=0, side=0, last=0):
            return (b"SPD\3" + struct.pack("<BHH7B", 3, sprites, tiles, 0, 0, side, side, 0, 0, 0)
                    + bytes(64 * sprites) + struct.pack("<HHBB", 0, last, 1, 0))

        for content, saying in [(file(16385), "the limit is 16384"), (file(1, 5, 255), "the limit is 262144"),
                                (file(1025, last=1024), "more than 1024 steps")]:
            self.refused("sprites", self.write("in.spd", content), saying=saying)

    def test_dumps(self):
        sprites = self.records(0x01, 0x82)
        for name, file in ("a.bin", sprites), ("a.prg", b"\0\x20" + sprites), ("a", b"\0 " + sprites):
            self.convert(self.write(name, file))
            self.assertEqual(self.read("out.frames.bin"), sprites)
        self.convert(self.write("a.bin", sprites[:63] + sprites[64:127]), "--mode", "mc", "--color", 2)
        self.assertEqual(self.read("out.frames.bin"), sprites[:63] + b"\x82" + sprites[64:])
        self.refused("sprites", self.write("a.bin", bytes(100)), saying="no whole number of sprites")
        self.refused("sprites", self.write("a.bin", sprites), "--frame", "8x8", saying="for sheets")

    def test_flipping_an_editors_sprites(self):
        source = self.write("in.spd", bytes([6, 0, 7]) + self.records(0x95, 0x01, 0x62))
        frames = self.convert(source)[:2]
        self.assert_frames(self.convert(source, "--pick", "0-1", "--mirror", "xy")[2:],
                           [frame.crop((0, 0, 24, 21)).rotate(180) for frame in frames])

    def spritemate(self, pens=(0, 1, 2, 3), multicolor=True):
        row = [pens[n] for n in (1, 3, 2, 0, 3, 1, 0, 2)] + [pens[0]] * 16
        return {"colors": {str(pens[0]): 6, str(pens[2]): 0, str(pens[3]): 7}, "sprites": [
            {"name": "my hero", "color": 5, "multicolor": multicolor, "double_x": False,
             "pixels": [list(row) for _ in range(21)]}]}

    def test_spritemate_ignores_stale_columns(self):
        for pens in (0, 1, 2, 3), ("t", "i", "m1", "m2"):
            self.convert(self.write("in.spm", "\ufeff" + json.dumps(self.spritemate(pens))))
            self.assertEqual(self.read("out.frames.bin"), b"\x9c\0\0" * 21 + b"\x85")
            self.assertEqual(self.meta["shared_colors"], [0, 7])

    JSC64 = {"version": 1, "id": "hero", "mode": "multicolor", "color": 3, "multicolor1": 0,
             "multicolor2": 7, "origin": {"x": 12, "y": 20},
             "hitbox": {"offsetX": 4, "offsetY": 1, "width": 16, "height": 20},
             "frames": [{"id": "stand-up", "data": [0x1b] * 63}, [0xe4] * 63],
             "animations": {"idle": {"frames": [0]},
                            "run-left": {"frames": ["frame_1", "stand-up"], "speed": 4, "loop": False}},
             "initialAnimation": "run-left"}

    def test_js_c64_reaches_the_symbols(self):
        self.write("hero.json", json.dumps(self.JSC64))
        self.write("project.list", "sprites hero hero.json frames=$3000")
        symbols = self.symbols()
        for name, value in {"frames_pointer": 0xc0, "anim_run_left": 1, "initial_anim": 1, "d026": 7,
                            "frame_stand_up": 0, "origin_y": 20, "hitbox_width": 16, "color": 3,
                            "flags": 0x80, "frame_count": 2}.items():
            self.assertEqual(symbols[f"hero_{name}"], value, name)
        self.convert("hero.json")
        self.assertEqual(self.meta["animations"][1], {
            "name": "run-left", "number": 1, "play": "once", "frames": [1, 0], "durations": [4, 4]})

    def test_the_readers_keep_to_their_schemas(self):
        for name, document in (("jsc64-sprite", self.JSC64),
                               ("spritemate", self.spritemate(multicolor=False))):
            check = validator(name)
            check.validate(document)
            for path, variant in mutations(document):
                if all(not isinstance(key, int) or key < 2 for key in path):
                    source = self.write("in.json", json.dumps(variant))
                    self.c64pack("sprites", source, "-o", "out", status=1 - check.is_valid(variant))


class Lists(SpriteCase):
    def test_shared_colours_must_agree_in_memory(self):
        self.save(self.multi(shared=(0, 7)), "a.png")
        self.save(self.multi(shared=(1, 2)), "b.png")
        self.write("game.prg", b"\x01\x08\x60")
        game = "code game game.prg region=$0801-$1fff\n"
        self.write("project.list", game + "sprites a a.png\nsprites b b.png")
        self.refused("symbols", "project.list", "-o", "assets.inc", saying=["$d025", "switch-colors"])
        for option in "switch-colors", "slot=s":
            self.write("project.list", f"{game}sprites a a.png slot=s\nsprites b b.png {option}")
            self.symbols()

    def test_sheets_find_shared_colours_that_suit_the_list(self):
        self.save(self.multi(own=1, shared=(5, 2)), "a.png")
        self.save(self.multi(own=2, shared=(6, 1)), "b.png")
        self.save(self.multi(own=7, shared=(1, 2)), "c.png")
        lines = "code game game.prg region=$0801-$1fff\nsprites a a.png\nsprites b b.png\n"
        for last, pairs in ("", {(1, 2), (2, 1)}), ("sprites c c.png shared-colors=2,1", {(2, 1)}):
            self.write("project.list", lines + last)
            found = self.symbols()
            self.assertEqual((found["a_d025"], found["a_d026"]), (found["b_d025"], found["b_d026"]))
            self.assertIn((found["a_d025"], found["a_d026"]), pairs)
            self.assertEqual((found["a_color"], found["b_color"]), (5, 6))

    def test_entries_share_frames_and_colours(self):
        common = self.multi(own=0, shared=(5, 7))
        self.save(lay_out([common, self.multi(own=0, shared=(5, 7))], 2), "a.png")
        self.save(lay_out([self.multi(own=2, shared=(0, 7)), common], 2), "b.png")
        self.write("project.list", "sprites a a.png share=cast\nsprites b b.png share=cast")
        symbols = self.symbols()
        self.assertEqual(symbols["cast_frames_size"], 3 * 64)
        self.assertEqual(symbols["a_frames_pointer"], symbols["b_frames_pointer"])
        self.assertEqual([symbols[name] for name in ("b_frame_0", "b_frame_1", "a_d025")], [2, 0, 0])

    def test_a_bank_holds_256_sprites(self):
        self.write("many.bin", bytes(300 * 64))
        self.convert("many.bin")
        self.assertEqual(self.meta["planes"], {"frames": 300 * 64})
        self.write("project.list", "sprites many many.bin")
        self.refused("symbols", "project.list", "-o", "assets.inc", saying="sees 256")


class Viewer(SpriteCase):
    def assert_shown(self, frames, across, *options, background=6):
        self.c64pack("sprites", self.save(lay_out(frames, 2)), "-o", "out.prg",
                     "--background", background, *options)
        expected = Image.new("L", (320, 200), background)
        width, height = frames[0].width + 8, -(-frames[0].height // 21) * 21 + 16
        for n, frame in enumerate(frames):
            stamp(expected, frame, (8 + n % across * width, 8 + n // across * height))
        for video in VIDEO:
            self.assert_same(self.shown("out.prg", video, 5_000_000), expected.tobytes(), 320)

    def test_hires(self):
        self.assert_shown([self.hires(1 + n % 3) for n in range(32)], 8)

    def test_multicolour_frames_of_four_sprites(self):
        self.assert_shown([self.multi(width=48, height=42) for _ in range(4)], 2, "--frame", "48x42")

    def test_overlays(self):
        self.assert_shown([self.outlined(own) for own in (2, 5, 14, 3) * 3], 4)
