"""The traj stage's sources and outputs, and its follower in VICE."""

import json
import math
import shutil
import struct

from c_game import build_c_game
from harness import BASIC_START, FIXTURES, VIDEO, Case
from PIL import Image
from schemas import assert_agree, validator

SWOOP = FIXTURES / "traj" / "swoop.json"
WEB64 = {
    "schema": "web64.ide.trajectoryAsset", "version": 1,
    "points": [{"x": 0, "y": 0}, {"x": 200, "y": -10, "duration": 20}, {"x": 200, "y": -10, "duration": 5}],
    "runtimeDefaults": {"loop": True, "negateY": True},
    "authoring": {"anchor": {"x": 30, "y": 40}},
}


def tmx(*objects):
    return ('<map version="1.10" orientation="orthogonal" width="4" height="4" tilewidth="8" '
            f'tileheight="8"><objectgroup offsetx="5">{"".join(objects)}</objectgroup></map>')


def shape(points, kind="polyline", name="p", number=1, **properties):
    listed = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
    return (f'<object id="{number}" name="{name}" x="10" y="20"><properties>{listed}</properties>'
            f'<{kind} points="{points}"/></object>')


class TrajCase(Case):
    def convert(self, name, content, *options):
        """Returns the segments, and keeps the paths' descriptions."""
        self.write(name, json.dumps(content) if isinstance(content, dict) else content)
        meta = json.loads(self.c64pack("traj", name, "--json", "-o", "out", *options).stdout)
        validator("traj-meta").validate(meta)
        self.paths = meta["paths"]
        return list(struct.iter_unpack("bbB", self.read("out.segments.bin")))


class Sources(TrajCase):
    def test_tiled_timing(self):
        corner = "0,0 30,0 30,10"
        for properties, frames in (({}, (30, 10)), ({"Speed": 2.5}, (12, 4)), ({"duration": 100}, (75, 25)),
                                   ({"durations": "7, 9"}, (7, 9))):
            self.assertEqual(self.convert("m.tmx", tmx(shape(corner, **properties))),
                             [(30, 0, frames[0]), (0, 10, frames[1])])
        self.assertEqual([self.paths[0][key] for key in ("name", "x", "y", "end_x")], ["p", 15, 20, 45])

    def test_a_polygon_closes_exactly(self):
        segments = self.convert("m.tmx", tmx(shape("0.4,0.4 300.6,10.3 150.2,700.7", "polygon", speed=1.7)))
        self.assertEqual([sum(column) for column in zip(*segments)][:2], [0, 0])
        self.assertEqual(self.paths[0]["options"], 1)

    def test_names(self):
        content = tmx(shape("0,0 1,0", name="bat 1"), shape("0,0 2,0", name="bat 1", number=4),
                      shape("0,0 3,0", name="", number=7))
        self.convert("m.tmx", content)
        self.assertEqual([path["name"] for path in self.paths], ["bat_1", "bat_1_4", "object7"])
        self.write("project.list", "traj all m.tmx\ntraj one m.tmx path=object7\n")
        symbols = self.symbols()
        self.assertEqual((symbols["all_bat_1_4_frames"], symbols["one_frames"]), (2, 3))
        self.refused("traj", "m.tmx", "--path=owl", saying="no path 'owl'")

    def test_an_arc_keeps_to_its_circle_and_speed(self):
        arc = {"start": [100, 0], "speed": 2, "moves": [{"arc": {"center": [0, 0], "degrees": 360}}]}
        segments = self.convert("a.json", arc)
        x, y, time = 100, 0, 0
        for dx, dy, frames in segments:
            for frame in range(1, frames + 1):
                angle = 2 * math.pi * (time + frame) / 314
                place = (x + dx * frame / frames, y + dy * frame / frames)
                self.assertLess(math.dist(place, (100 * math.cos(angle), 100 * math.sin(angle))), 1.01)
            x, y, time = x + dx, y + dy, time + frames
        self.assertEqual((x, y, time), (100, 0, 314))
        self.assertLess(len(segments), 32)

    def test_a_bezier_curve_goes_through_its_middle(self):
        curve = {"tolerance": 0, "moves": [{"bezier": [[0, 80], [80, 80], [80, 0]], "frames": 2}, {"pause": 300}]}
        self.assertEqual(self.convert("b.json", curve), [(40, 60, 1), (40, -60, 1), (0, 0, 150), (0, 0, 150)])

    def test_web64(self):
        self.assertEqual(self.convert("a.w64traj", WEB64), [(100, -5, 10), (100, -5, 10), (0, 0, 5)])
        self.assertEqual([self.paths[0][key] for key in ("x", "y", "options")], [30, 40, 0x41])
        self.assertEqual(self.convert("a.traj", b"{\x80\x01\x00\x00\xff"), [(123, -128, 1), (0, 0, 255)])

    def test_written_back_to_tiled(self):
        segments = self.convert("a.json", SWOOP.read_text())
        original = {**self.paths[0], "name": "path"}
        for name in "back.tmx", "back.tmj":
            self.c64pack("traj", "a.json", "-o", name)
            self.assertEqual(self.convert(name, self.read(name)), segments)
            self.assertEqual(self.paths, [original])

    def test_the_plot(self):
        self.write("a.json", json.dumps({"moves": [{"line": [30, 0]}, {"line": [30, -10]}]}))
        self.c64pack("traj", "a.json", "-o", "a.png")
        with Image.open(self.dir / "a.png") as plot:
            self.assertEqual(plot.size, (47, 27))
            self.assertEqual([plot.getpixel(at) for at in ((8, 18), (20, 18), (38, 8), (20, 10))], [5, 14, 1, 0])

    def test_the_readers_keep_to_the_schemas(self):
        assert_agree(self, "traj", "traj", json.loads(SWOOP.read_text()))
        assert_agree(self, "traj", "traj", {"paths": {"a": {"tolerance": 2, "moves": [{"pause": 1}]}}})
        assert_agree(self, "traj", "w64traj", WEB64, "a.w64traj")

    def test_mistakes_are_named(self):
        for name, content, reason in (
            ("a.traj", b"\1\1\1\1", "4 bytes"),
            ("a.traj", b"\1\1\1\1\1\0", "segment 1 lasts 0 frames"),
            ("a.json", '{"moves": [{"line": [500, 0], "frames": 2}]}', "moves[0]: the way to 500,0 is faster"),
            ("a.json", '{"moves": [{"line": [5]}]}', "moves[0].line: must be a point"),
            ("m.tmx", tmx(), "no polyline"),
            ("m.tmx", tmx(shape("0,0 1,1", speed="fast")), "p.speed: must be a number"),
            ("m.tmx", tmx(shape("0,0 1,1", durations="1,2")), "2 values for 1 legs"),
        ):
            self.write(name, content)
            self.refused("traj", name, saying=reason)


class OnTheMachine(TrajCase):
    def test_stored_data_is_followed(self):
        shutil.copy(FIXTURES / "traj" / "corner-format1.bin", self.dir / "corner.bin")
        labels = self.assemble("game", BASIC_START + """
            .include "cp_traj.inc"
                sei
                lda #1
                jsr cp_traj_init
                ldy #0
                sty cp_traj_x_low
                sty cp_traj_x_high
                sty cp_traj_y_low
                sty cp_traj_y_high
                lda #CP_TRAJ_MIRROR_Y
                sta cp_traj_options
                lda #<path
                ldx #>path
                jsr cp_traj_start
            :   inc frames
                jsr cp_traj_update
                lda cp_traj_moving
                bne :-
                lda frames
                sta $d7ff
            frames: .byte 0
            .segment "ALIGNED"
            path: .incbin "corner.bin"
            """)
        for video in VIDEO:
            ram = self.vice("game.prg", video=video, ram=True, status=77).ram
            position = [ram[labels[f"cp_traj_{name}"]] for name in ("x_low", "x_high", "y_low", "y_high")]
            self.assertEqual(struct.unpack("<hh", bytes(position)), (300, -45))

    def test_c(self):
        shutil.copy(SWOOP, self.dir)
        self.write("project.list", "code game game.prg region=$0801-$3fff\ntraj swoop swoop.json segments=none\n")
        self.write("game.c", """
            #include "assets.h"
            #include "cp_traj.h"
            int main(void) {
                unsigned frame, right;
                cp_traj_init(3);
                cp_traj_place(2, 500, 300);
                cp_traj_start(2, swoop_options | CP_TRAJ_MIRROR_X, swoop_velocities + swoop_path);
                for (frame = 0; frame < swoop_frames + 50; ++frame) cp_traj_update();
                right = cp_traj_x(2) == 340 && cp_traj_y(2) == 300 && cp_traj_event[2] && !cp_traj_moving[1];
                *(char *)0xd7ff = right ? 42 : 1;
                return 0;
            }""")
        build_c_game(self)
        self.vice("out.prg", status=42)

    def test_the_viewer_moves_a_dot_along_the_plot(self):
        self.write("a.json", json.dumps({"start": [20, 50], "moves": [{"line": [300, 120], "frames": 10}, {"pause": 9000}]}))
        self.c64pack("traj", "a.json", "-o", "a.prg")
        for video in VIDEO:
            pixels = self.shown("a.prg", video, cycles=4_500_000)
            dot = [divmod(at, 320) for at, color in enumerate(pixels) if color == 7]
            self.assertEqual(dot[len(dot) // 2], (120, 300))
            self.assertEqual(pixels[85 * 320 + 160], 14)
