"""The sample foxfire: built by make, and played in VICE through the joystick port."""

import re
import shutil
from dataclasses import dataclass

from disk_rig import DiskCase
from harness import C64PACK, ROOT, VICE_COLORS
from PIL import Image

UP, RIGHT, FIRE = 0x01, 0x08, 0x10
PLAY, TITLE, NAME = 0, 2, 4
RUNNING = 0
PAGE_SHOWN = 0xF0  # the low byte of a menu's countdown, a few frames in
FRAME_CYCLES = {"pal": 19656, "ntsc": 17095}
RANK_SIZE, RANKS = 9, 5

# For each level, the columns of tiles in which the fox jumps. It always holds right and up.
WINNING = [
    [6, 12, 17, 29, 33, 42, 47, 52, 56, 63, 78, 83, 91],
    [7, 12, 16, 20, 26, 33, 38, 56, 64, 71, 77, 83, 87, 93],
    [9, 16, 22, 28, 33, 38, 48, 59, 66, 71, 77, 83, 91, 100],
]
LOSING = [WINNING[0], []]

# Routines whose calls are logged.
EVENTS = ["title_enter", "play_enter", "finish", "hurt", "name_enter", "scores_enter"]


@dataclass
class Game:
    events: list  # names of EVENTS, or "late" and "dropped" for a frame at fault
    frame_times: list  # for each level, the cycles at which the fox moved
    scores: list  # name and points, at the end
    pixels: bytes


class Foxfire(DiskCase):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "samples/foxfire", self.dir, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns("build", ".c64pack-cache"))
        self.make()
        labels = re.findall(r"al (\w+) \.(\w+)", self.read("build/game.labels").decode())
        self.names = self.symbols() | {label: int(value, 16) for value, label in labels}

    def make(self):
        return self.tool("make", f"C64PACK={C64PACK}").stdout

    def at(self, routine, *tests):
        """A checkpoint of the monitor, for when each (variable, operator, byte) holds."""
        conditions = [f"(@cpu:${self.names[name]:04x} {op} ${byte:02x})" for name, op, byte in tests]
        return f"trace exec {self.names[routine]:04x}" + " if " * bool(tests) + " && ".join(conditions)

    def joystick(self, route):
        """Checkpoints and their commands. The stick is set after each reading, and fire is added
        just before the next: anew for a jump or in a menu, and held while the fox rises."""
        playing, released = ("cp_scene_current", "==", PLAY), ("cp_joy_held", "<", FIRE)
        rules = [(self.at("_main"), 0),
                 (self.at("cp_scene_update", playing), RIGHT | UP),
                 (self.at("cp_scene_update", ("cp_scene_current", "!=", PLAY)), 0)]
        rules += [(self.at("cp_joy_update", ("cp_scene_current", "==", menu), released), FIRE)
                  for menu in (TITLE, NAME) if route]
        jumps = [[("cp_actor_dy_high", ">=", 0x80)]]
        jumps += [[("cp_scene_part", "==", level), ("cp_actor_x_high", "==", column), released]
                  for level, columns in enumerate(route) for column in columns]
        rules += [(self.at("cp_joy_update", playing, *jump), RIGHT | UP | FIRE) for jump in jumps]
        return [(checkpoint, f"jpdb 1 {0xFF ^ held:02x}") for checkpoint, held in rules]

    def watches(self):
        """Checkpoints with the names of their events."""
        under_way = [("cp_scene_current", "==", PLAY), ("_state", "==", RUNNING),
                     ("_timer", "==", 0), ("cp_actor_x_high", ">", 2)]
        return [(self.at(f"_{name}"), name) for name in [*EVENTS, "fox_move"]] + [
            (self.at("_end_frame", *under_way, ("cp_sprite_pending", "==", 0)), "late"),
            (self.at("cp_scroll_h_color_paint", *under_way, ("cp_scroll_pending", "==", 0)), "late"),
            (self.at("_end_frame", *under_way, ("cp_sprite_dropped", "!=", 0)), "dropped")]

    def write_script(self, route):
        """Writes the monitor's commands, and returns the event of each checkpoint's number."""
        first = self.names["scores_address"]
        dump = f'bsave \\"{self.dir}/scores\\" 0 {first:04x} {first + RANK_SIZE * RANKS:04x}'
        last = "_scores_update" if route else "_title_update"
        rules = [(self.at(last, ("_frames_left", "==", PAGE_SHOWN)), f"{dump}; > d7ff 00"),
                 *self.joystick(route)]
        lines = [checkpoint for checkpoint, _ in rules + self.watches()]
        lines += [f'command {n} "{command}"' for n, (_, command) in enumerate(rules, 1)]
        self.write("monitor", "\n".join(lines) + "\n")
        return {n: name for n, (_, name) in enumerate(self.watches(), len(rules) + 1)}

    def scores(self):
        table = self.read("scores")[1:]
        ranks = [table[i:i + RANK_SIZE] for i in range(0, len(table), RANK_SIZE)]
        return [("".join(chr(64 + code) for code in rank[:3]), int("".join(map(str, rank[3:]))))
                for rank in ranks]

    def session(self, image, video, route, *options):
        """Switches the machine on, and plays a route until the high scores are shown. With none,
        it stops at the title."""
        events = self.write_script(route)
        for name in ("log", "scores"):
            (self.dir / name).unlink(missing_ok=True)
        words = ["-controlport2device", "37", "-moncommands", self.dir / "monitor",
                 "-monlog", "-monlogname", self.dir / "log"]
        options += tuple(part for word in words for part in ("--vice", word))
        run = self.vice(image, "--write", *options, video=video, cycles=90_000_000)
        game = Game([], [], self.scores(), run.pixels())
        log = self.read("log").decode("latin-1")
        for number, time in re.findall(r"^#(\d+) \(.*\n\.C:.* (\d+)$", log, re.MULTILINE):
            event = events.get(int(number))
            if event == "fox_move":
                game.frame_times[-1].append(int(time))
            elif event:
                game.events.append(event)
                game.frame_times += [[]] * (event == "play_enter")
        return game

    def assert_full_speed(self, times, video):
        self.assertGreater(len(times), 700)
        frames = (times[-1] - times[4]) / FRAME_CYCLES[video]
        self.assertAlmostEqual(frames, len(times) - 5, delta=1)

    def assert_restart_keeps(self, game, image, video, *options):
        restarted = self.session(image, video, [], *options)
        self.assertEqual(restarted.events, ["title_enter"])
        self.assertEqual(restarted.scores, game.scores)
        with Image.open(self.dir / "art/title.png") as title:
            self.assert_same(restarted.pixels, [*map(VICE_COLORS.index, title.convert("RGB").getdata())])

    def lose_in_level_2(self, image, video, *options):
        game = self.session(image, video, LOSING, *options)
        self.assertEqual(game.events, ["title_enter", "play_enter", "finish", "play_enter",
                                       "hurt", "hurt", "hurt", "name_enter", "scores_enter"])
        self.assert_full_speed(game.frame_times[0], video)
        self.assertEqual([name for name, _ in game.scores], ["FOX", "OWL", "BAT", "AAA", "BEE"])
        self.assert_restart_keeps(game, image, video, *options)

    def test_the_whole_game_from_easyflash_loses_no_frame(self):
        for video in FRAME_CYCLES:
            with self.subTest(video):
                shutil.copy(self.dir / "build/foxfire.crt", self.dir / "played.crt")
                game = self.session("played.crt", video, WINNING)
                self.assertEqual(game.events, ["title_enter", *["play_enter", "finish"] * 3,
                                               "name_enter", "scores_enter"])
                for times in game.frame_times:
                    self.assert_full_speed(times, video)
                self.assertEqual(game.scores[0][0], "AAA")
                self.assert_restart_keeps(game, "played.crt", video)

    def test_from_disk(self):
        self.lose_in_level_2("build/foxfire.d64", "ntsc", *self.true_drive())

    def test_from_magic_desk_with_its_saves_on_a_disk(self):
        saves = self.dir / "build/foxfire-magicdesk-saves.d64"
        self.lose_in_level_2("build/foxfire-magicdesk.crt", "pal",
                             "--vice", "-8", "--vice", saves)

    def test_make_follows_a_tileset_picture(self):
        before = self.read("build/foxfire.crt")
        with Image.open(self.dir / "art/keep.png") as picture:
            picture.paste(picture.crop((32, 0, 48, 16)), (16, 0))
            picture.save(self.dir / "art/keep.png")
        self.make()
        self.assertNotEqual(self.read("build/foxfire.crt"), before)
