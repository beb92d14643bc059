"""The samples bricks, orbit-guard and acme: built by make, and played in VICE."""

from disk_rig import DiskCase
from harness import C64PACK, ORIGINAL_ROMS, VIDEO
from player import make_sample, play, read_labels


class Sample(DiskCase):
    def make(self, sample):
        make_sample(self, sample)
        return self.symbols() | read_labels(self.dir / "build/game.labels")


class Bricks(Sample):
    def play_from_disk(self, names, video, *script):
        """Nothing types RUN before the game has started."""
        self.tool("c1541", "-format", "test,01", "d64", "test.d64", "-write", "build/bricks.prg", "b")
        roms = ["--roms", ORIGINAL_ROMS] if ORIGINAL_ROMS else []
        return play(self, "test.d64", video, names, "show_sprites", *script, options=roms)

    def test_three_lost_balls_end_the_game_and_leave_the_best_score(self):
        names = self.make("bricks")
        program = self.read("build/bricks.prg")
        self.assertLess(len(program), 4096)
        self.assertEqual(program[:2], b"\xf8\x01")
        moves = {2: "fire", 4: "left", 150: "fire", 152: "", 300: "fire", 302: "", 460: "fire"}
        for video in VIDEO:
            game = self.play_from_disk(names, video, moves, [2, 145, 455, 465])
            start, missed, over, again = game.at.values()
            self.assertEqual((start["bricks"], start["lives"]), (64, 3))
            self.assertEqual([start.run.pixels()[320 * y + 16] for y in range(43, 83, 8)],
                             [0, 8, 7, 13, 5])
            self.assertEqual((missed["bricks"], missed["lives"]), (63, 2))
            score = 10 * (64 - over["bricks"])
            self.assertEqual((over["lives"], over.number("best", 5)), (0, score))
            message = over.run.ram[names["screen_address"] + 16 * 40 + 12:][:10]
            self.assertEqual(message, bytes(letter & 63 for letter in b"GAME  OVER"))
            self.assertEqual((again["lives"], again.number("score", 5), again.number("best", 5)),
                             (3, 0, score))
            self.assertEqual(game.frames_lost(2, 455), 0)

    def test_a_bat_that_follows_the_ball_clears_a_level(self):
        names = self.make("bricks")
        rows = self.read("levels.txt").decode().split()
        self.write("levels.txt", "\n".join(["." * 16] * 7 + ["...........1...."] + rows[8:]))
        self.tool("make", f"C64PACK={C64PACK}")
        ball, bat = (f"@cpu:${names[name]:04x}" for name in ("ball", "bat"))
        reflexes = {f"{ball} < {bat}": "left", f"{ball} > {bat}": "right", f"{ball} == {bat}": "fire"}
        end = self.play_from_disk(names, "pal", {}, [300], reflexes).at[300]
        self.assertEqual((end["level"], end["lives"]), (1, 3))

    def test_the_budget_holds_it(self):
        self.make("bricks")
        self.write("project.list", self.read("project.list") + b"data more game.s length=1650\n")
        self.refused("prg", "project.list", "-o", "more.prg", saying="over the budget of 4095")


class OrbitGuard(Sample):
    def test_a_game_with_24_sprites_and_no_lost_frame(self):
        names = self.make("orbit-guard")
        moves = {5: "fire", 10: "", 100: "left", 140: "", 430: "right fire", 450: "fire", 1200: ""}
        for video in VIDEO:
            looks = [4, 450, 458, 460, 1200, 1650]
            game = play(self, "build/orbit-guard.prg", video, names, "cp_mux_update", moves, looks)
            self.assertTrue(all(game.at[458].array("state", 24)))
            shared = names["fleet_d025"], names["fleet_d026"]
            sprites = [game.at[458].sprite_pixels(n, 0x8000, shared) for n in range(24)]
            self.assertEqual(game.at[460].misdrawn(sprites), [], video)
            self.assertEqual([game.at[frame]["lives"] for frame in (4, 450, 1650)], [0, 3, 0])
            self.assertEqual((game.at[1200]["wave"], game.at[1200].number("score", 6)), (2, 800))
            self.assertEqual(game.frames_lost(4, 1650), 0)
            self.assertTrue(game.at[1650]["cp_music_playing"])


class Acme(Sample):
    def test_fire_loads_the_other_shape(self):
        names = self.make("acme")
        for name in "fish", "bird":
            self.c64pack("sprites", f"{name}.png")
        for image, options in ("build/parade.crt", []), ("build/parade.d64", self.true_drive()):
            for video in VIDEO:
                game = play(self, image, video, names, "cp_mux_compact_update", {10: "fire", 12: ""},
                            [5, 7, 20, 22], options=options)
                for frame, name in (5, "fish"), (20, "bird"):
                    self.assertEqual(game.at[frame].run.ram[0x3000:0x3040], self.read(f"{name}.frames.bin"))
                    sprites = [game.at[frame].sprite_pixels(n, 0, ()) for n in range(16)]
                    self.assertTrue(all(sprites))
                    self.assertEqual(game.at[frame + 2].misdrawn(sprites), [])
