"""Help, the manual, completion, and what appears only on a terminal."""

import fcntl
import os
import pty
import re
import shlex
import shutil
import struct
import subprocess
import termios

from harness import BASIC_START, C64PACK, FIXTURES, ROOT, Case
from map_tools import charpad, marked
from picture_tools import random_picture, to_image
from PIL import Image, ImageDraw


class MannerCase(Case):
    def commands(self):
        names = re.findall(r"^  (\w+) ", self.c64pack("--help").stdout, re.MULTILINE)
        self.assertIn("cart", names)
        return names

    def on_terminal(self, *command, columns=80, typed="", **env):
        """All that a program shows on a terminal."""
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        env = {"PATH": f"{C64PACK.parent}:{os.environ['PATH']}", "TERM": "xterm", **env}
        shown = b""
        with subprocess.Popen(["timeout", "--foreground", "60", *command], cwd=self.dir, env=env,
                              stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True):
            os.close(theirs)
            os.write(ours, typed.encode())
            try:
                while part := os.read(ours, 4096):
                    shown += part
            except OSError:
                pass  # How Linux says that the other side has closed.
        os.close(ours)
        return shown.decode()


class Help(MannerCase):
    def make_inputs(self):
        to_image(random_picture("chars-mc", glyph_count=9)).save(self.dir / "logo.png")
        for name in "title.png", "draft.png":
            shutil.copy(self.dir / "logo.png", self.dir / name)
        for name, size in ("hero.png", (120, 21)), ("boss.png", (97, 42)):
            sheet = Image.new("RGBA", size)
            for left in range(2, size[0] - 12, 24):
                ImageDraw.Draw(sheet).rectangle((left, 2, left + 9, 4 + left // 8), "white")
            sheet.save(self.dir / name)
        self.write("bats.spd", bytes([6, 0, 7]) + b"".join(bytes([i] * 63 + [1]) for i in range(16)))
        self.write("story.txt", "Once upon a time\n")
        self.write("level.bin", bytes(range(16)) * 4)
        marked(16, 4).save(self.dir / "level.png")
        head = '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">'
        self.write("cave.tmx", f"""{head}<tileset firstgid="1" name="rock" tilewidth="8" tileheight="8">
            <image source="level.png"/></tileset>
            <layer name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer></map>""")
        self.write("level.tmx", f"""{head}<objectgroup><object id="1" name="patrol" x="0" y="0">
            <polyline points="0,0 9,9"/></object></objectgroup></map>""")
        self.write("castle.ctm", charpad(8, [bytes(8), b"\xff" * 8], 80, [0, 1] * 960, method=0))
        shutil.copy(FIXTURES / "traj/swoop.json", self.dir)
        shutil.copy(FIXTURES / "song/theme.json", self.dir)
        self.c64pack("song", "theme.json", "-o", "theme.sid")
        self.assemble("code", BASIC_START + "rts")
        shutil.copy(self.dir / "code.prg", self.dir / "game.prg")
        self.write("project.list", "code game code.prg region=$0801-$0fff\ndata level level.bin slot=a")

    def test_every_example_works_and_is_silent_when_quiet(self):
        self.make_inputs()
        for name in self.commands():
            examples = self.c64pack(name, "--help").stdout.split("Examples:\n")[1]
            self.assertIn(f"c64pack {name}", examples)
            for example in examples.replace("\\\n", "").splitlines():
                with self.subTest(example):
                    words = shlex.split(example)
                    self.assertEqual(words[:2], ["c64pack", name])
                    done = self.tool(C64PACK, "--quiet", *words[1:], env={"C64PACK_EMULATOR": "true"})
                    self.assertEqual(done.stderr, "")

    def test_lines_fit_and_lose_no_word(self):
        for words in [[], *([name] for name in self.commands())]:
            piped = self.c64pack(*words, "--help").stdout
            narrow = self.on_terminal(C64PACK, *words, "--help", columns=56)
            self.assertLessEqual(max(map(len, piped.splitlines())), 80)
            self.assertLessEqual(max(map(len, narrow.splitlines())), 56, narrow)
            self.assertEqual(re.sub(r"[\s\\]", "", narrow), re.sub(r"[\s\\]", "", piped))

    def test_ways_to_ask(self):
        overview = self.c64pack("--help").stdout
        for words in ["-h"], ["help"], ["help", "help"], ["--help", "--help"], ["-q", "--help"]:
            self.assertEqual(self.c64pack(*words).stdout, overview)
        self.assertEqual(self.c64pack("help", "cart").stdout, self.c64pack("cart", "-h").stdout)
        self.assertRegex(self.c64pack("--version").stdout, r"^c64pack \d+\.\d+\.\d+\n$")

    def test_a_slip_gets_a_suggestion(self):
        for words, meant in [(["--verison"], "--version"), (["crnuch"], "crunch"),
                             (["cart", "--tpye"], "type"), (["completion", "bsh"], "bash"),
                             (["run", "--medium", "gmod"], "gmod2")]:
            self.assertIn(f"did you mean '{meant}'", self.c64pack(*words, status=2).stderr)


class Manual(MannerCase):
    def test_the_committed_page_is_current(self):
        self.assertEqual((ROOT / "docs/commands.md").read_text(), self.c64pack("manual").stdout,
                         "renew it with: build/c64pack manual -o docs/commands.md")

    def test_the_man_page_is_clean_and_whole(self):
        self.c64pack("manual", "-o", "c64pack.1")
        done = self.tool("groff", "-man", "-Tascii", "-ww", "-P-cbou", "c64pack.1")
        self.assertEqual(done.stderr, "")
        page = re.sub(r"\s", "", done.stdout)
        for term, meaning in re.findall(r"^- `(.*?)`: (.*)", self.c64pack("manual").stdout, re.MULTILINE):
            self.assertIn(re.sub(r"[\s\\]", "", term + meaning), page)


class Completion(MannerCase):
    CASES = [("c64pack cru", "crunch"), ("c64pack crunch --cod", "--codec"),
             ("c64pack cart --type mag", "magicdesk"), ("c64pack img --border pur", "purple"),
             ("c64pack cart proj", "project.list"), ("c64pack run --labels proj", "project.list")]

    def setUp(self):
        super().setUp()
        self.write("project.list", "")

    def check_by_typing(self, shell, setup):
        """Completes each line with the tab key, and has the shell print what it then holds."""
        typed = "".join(f"{line}\t\x01echo GOT \n" for line, _ in self.CASES)
        shown = self.on_terminal(*shell, typed=f"{setup}\n{typed}exit\n", HOME=str(self.dir))
        for line, word in self.CASES:
            self.assertIn(f"GOT {line.rsplit(' ', 1)[0]} {word}", shown)

    def test_bash(self):
        self.check_by_typing(["bash", "--norc", "-i"], "source <(c64pack completion bash)")

    def test_zsh(self):
        self.c64pack("completion", "zsh", "-o", "completions/_c64pack")
        self.check_by_typing(["zsh", "-f", "-i"],
                             "bindkey -e; fpath+=($PWD/completions); autoload compinit; compinit -u -D")

    def test_fish(self):
        self.c64pack("completion", "fish", "-o", "c64pack.fish")
        env = {"HOME": str(self.dir), "PATH": f"{C64PACK.parent}:{os.environ['PATH']}"}
        for line, word in self.CASES:
            done = self.tool("fish", "-N", "-c", f"source c64pack.fish; complete -C '{line}'", env=env)
            self.assertEqual((done.stdout.split()[0], done.stderr), (word, ""))


class Terminal(MannerCase):
    def setUp(self):
        super().setUp()
        self.assemble("game", BASIC_START + "rts")
        for number in range(4):
            self.write(f"part{number}.bin", bytes([number]) * 99)
        self.write("project.list", "code game game.prg region=$0801-$0fff\ndata part part*.bin slot=a")
        self.build = [C64PACK, "cart", "project.list", "-o", "game.crt"]

    def test_the_bar_advances_and_erases_itself(self):
        shown = self.on_terminal(*self.build)
        self.assertEqual(re.findall(r"converting +\[(#*)-*\] (\d)/4", shown),
                         [("#" * 6 * done, str(done)) for done in range(4)])
        self.assertIn("packing", shown)
        self.assertNotIn("packing", shown.rsplit("\r\033[K", 1)[1])

    def test_no_bar_elsewhere(self):
        self.assertEqual(self.on_terminal(*self.build, "--quiet"), "")
        for shown in (self.tool(*self.build).stderr, self.on_terminal(*self.build, TERM="dumb"),
                      self.on_terminal(*self.build, columns=30, NO_COLOR="1")):
            self.assertNotRegex(shown, "\033|packing")

    def test_colour(self):
        self.assertIn("\033[1;31merror:", self.on_terminal(C64PACK, "ls", "none"))
        self.assertIn("none: error:", self.on_terminal(C64PACK, "ls", "none", NO_COLOR="1"))
        self.assertIn("none: error:", self.refused("ls", "none", saying=""))
