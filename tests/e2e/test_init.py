"""init and library: a new project builds anywhere, and plays."""

import json
import os
import shutil

from disk_rig import DiskCase
from harness import BUILD, C64PACK, ROOT
from player import play, read_labels

IMAGES = ("game.prg", "game.d64", "game.crt")
AWKWARD = "it's $a #1 (100%)"


class Init(DiskCase):
    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.dir.rglob("*")}

    def install(self, folder):
        share = self.dir / folder / "share/c64pack"
        shutil.copytree(ROOT / "runtime/include", share / "include")
        self.write(share / "lib/c64pack.lib", (BUILD / "c64pack.lib").read_bytes())
        (self.dir / folder / "bin").mkdir()
        return shutil.copy(C64PACK, self.dir / folder / "bin")

    def play_project(self, language):
        """The hero takes a gem, jumps onto a ledge and takes another, and falls on the slime."""
        self.c64pack("init", "my game", "--lang", language)
        self.assertEqual(self.tool("make", "-j2", "-C", "my game").stderr, "")
        names = read_labels(self.dir / "my game/build/code.labels")
        names |= {name[1:]: value for name, value in names.items() if name[0] == "_"}
        names |= self.symbols("my game/project.list")
        moves = {10: "right", 70: "right fire", 85: "", 120: "right", 180: ""}
        for image, video in zip(IMAGES, ("pal", "pal", "ntsc")):
            game = play(self, f"my game/{image}", video, names, "cp_joy_update", moves, [5, 145, 147, 290],
                        options=self.true_drive() if image == "game.d64" else [])
            self.assertEqual([moment["gems_left"] for moment in game.at.values()], [6, 4, 4, 6])
            self.assertEqual(game.frames_lost(5, 145), 0)
            gem = game.at[145].sprite_pixels(0, names["screen_address"] & 0xC000, (1, 10))
            self.assertGreater(len(gem), 80)
            self.assertLess(len(game.at[147].misdrawn([gem])), len(gem) // 3, "all but its glint")

        level = self.read("my game/levels/level1.tmx").decode()
        self.write("my game/levels/level1.tmx", level.replace('"gem" x', '"gem" visible="0" x', 4)
                   .replace('"gem" x="284"', '"gem" visible="0" x="284"'))
        self.tool("make", "-C", "my game")
        game = play(self, "my game/game.crt", "pal", names, "cp_joy_update", {10: "right", 85: ""}, [5, 100])
        self.assertEqual([(moment["level"], moment["gems_left"]) for moment in game.at.values()],
                         [(names["level1_id"], 1), (names["level2_id"], 5)])

    def test_in_assembly(self):
        self.play_project("asm")

    def test_in_c(self):
        self.play_project("c")

    def test_from_an_installed_tree_that_moves(self):
        self.tool(self.install(AWKWARD), "init", f"{AWKWARD} game")
        make = ["make", "-C", f"{AWKWARD} game"]
        self.tool(*make)
        self.tool(*make, "-q")
        built = [self.read(f"{AWKWARD} game/{image}") for image in IMAGES]

        (self.dir / AWKWARD).rename(self.dir / "moved")
        (self.dir / "path").mkdir()
        (self.dir / "path/c64pack").symlink_to(self.dir / "moved/bin/c64pack")
        env = {"PATH": f"{self.dir / 'path'}:{os.environ['PATH']}"}
        self.tool(*make, "-q", status=1)
        self.tool(*make, env=env)
        self.tool(*make, "-q")
        self.assertEqual([self.read(f"{AWKWARD} game/{image}") for image in IMAGES], built)
        share = self.dir.resolve() / "moved/share/c64pack"
        self.assertEqual(json.loads(self.tool("path/c64pack", "library", "--json").stdout),
                         {"library": f"{share}/lib/c64pack.lib", "include": f"{share}/include"})

        self.write("emulator", '#!/bin/sh\necho "$@" >"$0.words"\n').chmod(0o755)
        self.tool(*make, "run", "MEDIUM=disk", env=env | {"C64PACK_EMULATOR": str(self.dir / "emulator")})
        self.assertIn(b"run.d64", self.read("emulator.words"))

        shutil.rmtree(share)
        self.assertIn("cannot find c64pack.lib", self.tool("path/c64pack", "library", status=1).stderr)

    def test_library_in_the_build_tree(self):
        self.assertEqual(self.c64pack("library").stdout, f"{BUILD / 'c64pack.lib'}\n")
        self.assertEqual(self.c64pack("library", "--include").stdout, f"{ROOT / 'runtime/include'}\n")

    def test_overwrites_nothing(self):
        for name in "a/Makefile", "b/game.s", "c/art/hero.png", "d/game.d64", "e/build/notes":
            self.write(name, "mine")
        self.write("file", "mine")
        (self.dir / "link").mkdir()
        (self.dir / "link/project.list").symlink_to("elsewhere")
        before = self.files()
        for folder in *"abcde", "link":
            self.refused("init", folder, saying=["is there already", "nothing was written"])
        self.refused("init", "file", saying="not a folder")
        self.refused("init", "", saying="empty")
        self.c64pack("init", "new", "--lang", "basic", status=2)
        self.assertEqual(self.files(), before)

    def test_keeps_a_repositorys_own_readme(self):
        self.write("README.md", "mine")
        self.c64pack("init", ".")
        self.assertEqual(self.read("README.md"), b"mine")
        self.assertEqual(self.read("art/hero.png"), (ROOT / "templates/common/art/hero.png").read_bytes())
