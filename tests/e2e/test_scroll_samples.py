"""The samples night-flight and slideshow: built by make, and watched frame by frame in VICE."""

import re
import shutil
from itertools import pairwise

from disk_rig import DiskCase
from frames import PALETTE, capture
from harness import C64PACK, ROOT
from PIL import Image

FRAME_CYCLES = {"pal": 19656, "ntsc": 17095}
SPRITE_SIZE = (24, 21)


class Samples(DiskCase):
    def make(self, sample):
        """Builds a sample in the scratch folder, and returns its symbols and labels."""
        shutil.copytree(ROOT / "samples" / sample, self.dir, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns("build", ".c64pack-cache"))
        self.tool("make", f"C64PACK={C64PACK}")
        labels = re.findall(r"al (\w+) \.(\w+)", self.read("build/game.labels").decode())
        return self.symbols() | {label: int(value, 16) for value, label in labels}

    def picture(self, name):
        with Image.open(self.dir / name) as image:
            numbers = image.convert("RGB").quantize(palette=PALETTE, dither=Image.Dither.NONE)
        return Image.frombytes("L", numbers.size, numbers.tobytes())

    def sprite_frames(self, name):
        """Each frame's opaque pixels, as (x, y, colour)."""
        with Image.open(self.dir / name) as sheet:
            width, height = SPRITE_SIZE
            clear = sheet.info["transparency"]
            return [[(x, y, sheet.getpixel((left + x, y))) for y in range(height)
                     for x in range(width) if sheet.getpixel((left + x, y)) != clear]
                    for left in range(0, sheet.width, width)]

    def shows(self, shot, background, sprites, columns=range(320)):
        """Whether a shot is the background under (x, y, pixels), overlapping in any order."""
        inks = {}
        for left, top, pixels in sprites:
            for x, y, ink in pixels:
                if left - 24 + x in columns and top - 50 + y < shot.height:
                    inks.setdefault((left - 24 + x, top - 50 + y), set()).add(ink)
        rest = shot.copy()
        for place, allowed in inks.items():
            if shot.getpixel(place) not in allowed:
                return False
            rest.putpixel(place, background.getpixel(place))
        return rest.tobytes() == background.tobytes()

    @staticmethod
    def frames_at(names, numbers):
        return [f"exec {names['bottom']:04x} if @cpu:${names['cp_raster_frames']:04x} == ${n:02x}"
                for n in numbers]

    def test_night_flight_scrolls_under_24_sprites_at_50_frames_a_second(self):
        names = self.make("night-flight")
        self.c64pack("map", "art/city.tmx", "-o", "city.png")
        city, saucer = self.picture("city.png"), self.sprite_frames("art/saucer.png")
        height = 8 * names["cp_scroll_rows"]
        shots, ram = capture(self, "build/night-flight.prg", "pal",
                             self.frames_at(names, range(100, 132)), names["frame"], 17_500_000,
                             once=True)

        def background(x):
            view = Image.new("L", (320, height))
            view.paste(city.crop((x, city.height - height, x + 304, city.height)), (7, 0))
            return view

        def saucers(time):
            for n in range(24):
                at = time % 256 + n * 256 // 24
                x, y = names["swing_x"] + at, names["swing_y"] + at
                own = ram[names["colors"] + n % 8]
                yield ram[x] + (ram[x + 512] & 1) * 256, ram[y], [
                    (*place, own if ink == names["saucer_color"] else ink)
                    for *place, ink in saucer[time // 4 % 4]]

        # The first update gains 1/16 pixel, and each of the next 63 that much more.
        position = lambda frame: sum(min(n, 64) for n in range(frame)) // 16
        for frame, shot in enumerate(shots, 100):
            playfield = shot.crop((0, 0, 320, height))
            self.assertTrue(self.shows(playfield, background(position(frame - 1)),
                                       saucers(frame - 1), range(7, 311)), frame)
        self.assertEqual(ram[names["heading"]], 0x80, "it should have reached the city's end")
        self.assertEqual(ram[names["lost"]], 0)
        self.assertTrue(ram[names["cp_music_playing"]])

    def watch_slideshow(self, image, video, cycles, *options):
        names = self.make("slideshow")
        ball = self.sprite_frames("art/ball.png")
        watched = [f"exec {names[name]:04x}" for name in ("cp_music_play", "cp_load", "loaded")]
        log = self.dir / "log"
        log.unlink(missing_ok=True)
        shots, ram = capture(self, image, video, self.frames_at(names, [*range(4, 14), 200]),
                             names["loaded"], cycles, once=True, watch=watched, drive=options,
                             options=["-monlog", "-monlogname", log])

        def balls(time):
            for at in ((time + 16 * n) % 256 for n in range(16)):
                x, y = names["swing_x"] + at, names["swing_y"] + at
                yield ram[x] + ram[x + 256] * 256, ram[y], ball[at // 4 % 4]

        black = Image.new("L", (320, 200))
        for frame, shot in enumerate(shots[:-1], 4):
            self.assertTrue(self.shows(shot, black, balls(frame - 2)), frame)
        self.assertTrue(self.shows(shots[-1], self.picture("art/dusk.png"), balls(198)))

        hits = re.findall(r"^\.C:(\w+) .* (\d+)$", log.read_text("latin-1"), re.MULTILINE)
        times = lambda name: sorted({int(time) for at, time in hits if int(at, 16) == names[name]})
        self.assertGreaterEqual(len(times("loaded")), 2)
        self.assertGreater(times("loaded")[0] - times("cp_load")[0], 14 * FRAME_CYCLES[video])
        # Before the game starts, the boot code may run at the player's address.
        for before, after in pairwise(t for t in times("cp_music_play") if t > times("cp_load")[0]):
            self.assertAlmostEqual(after - before, FRAME_CYCLES[video], delta=1500)

    def test_slideshow_keeps_its_music_and_sprites_going_while_the_disk_loads(self):
        for video in FRAME_CYCLES:
            self.watch_slideshow("build/slideshow.d64", video, 20_000_000, *self.true_drive())

    def test_slideshow_on_a_cartridge(self):
        self.watch_slideshow("build/slideshow.crt", "pal", 7_500_000)
