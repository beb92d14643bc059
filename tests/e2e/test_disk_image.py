"""What a D64 holds, as c1541, `ls` and `extract` see it."""

import gzip
import re

from disk_rig import HEAD, DiskCase, noise, text
from harness import FIXTURES


class DiskImage(DiskCase):
    def listing(self, image="game.d64"):
        return self.tool("c1541", image, "-list").stdout

    def test_the_directory_has_the_label_and_the_art(self):
        self.write("art.txt", "\ufeff{213}{192}{201}\r\n\r\n hello \r\n\r\n")
        entries = ['title "Cave: Runner?"', self.data("part", text(900))]
        self.build(entries, [], "--id", "cr", "--art", "art.txt")
        lines = re.findall(r'^(\d+) +"(.*)" +(\w+)', self.listing(), re.MULTILINE)
        self.assertEqual(lines[:2], [("0", "cave runner     ", "cr"), ("2", "cave runner", "prg")])
        self.assertEqual([kind for _, _, kind in lines[2:6]], ["del", "del", "del", "prg"])
        self.assertEqual(lines[4][1], " hello          ")
        self.assertIn(bytes([213, 192, 201]) + b" " * 13, self.read("game.d64"))
        self.tool("c1541", "-format", "art,00", "d64", "art.d64", "-write", "art.txt", "drawn")
        self.c64pack("disk", "project.list", "-o", "next.d64", "--art", "art.d64")
        self.assertRegex(self.listing("next.d64"), '0 +"drawn" +del')

    def test_bad_labels_are_refused(self):
        self.build([], [])
        self.write("art.txt", "fine\n" + "x" * 17)
        for option, value, saying in (("--art", "art.txt", "art.txt:2: error: this line has 17"),
                                      ("--id", "abc", "has 3 characters"),
                                      ("--program", "a*", "LOAD could not find"),
                                      ("--program", "data aa", 'needs the file name "DATA AA"')):
            self.refused("disk", "project.list", "-o", "game.d64", option, value, saying=saying)

    def test_validation_changes_nothing_and_c1541_agrees_with_ls(self):
        self.write("art.txt", "----\n----\n")
        parts = [noise(size, size) for size in (*range(240, 260), *range(500, 512), 40000)]
        entries = [self.data(f"e{number}", part) for number, part in enumerate(parts)]
        for loader in ("fast", "kernal"):
            self.build([*entries, "save scores $e000-$e1ff"], [], "--loader", loader,
                       "--art", "art.txt")
            self.write("copy.d64", self.read("game.d64"))
            self.tool("c1541", "copy.d64", "-validate")
            self.assert_same(self.read("copy.d64"), self.read("game.d64"))
            files = r'^(\d+) +(".*") +(?:prg|usr|del)|^(\d+) blocks free'
            ours = self.c64pack("ls", "game.d64").stdout.lower()
            self.assertEqual(re.findall(files, ours, re.MULTILINE),
                             re.findall(files, self.listing(), re.MULTILINE))
            self.c64pack("extract", "game.d64", "-o", "out")
            ids = self.symbols()
            for number, part in enumerate(parts):
                self.assert_same(self.read(f"out/{ids[f'e{number}_id']}.bin"), part)

    def test_files_are_joined_before_a_disk_counts_as_full(self):
        entries = [self.data(f"e{number}", noise(1790, number)) for number in range(90)]
        self.build(entries, [])
        entries += [self.data("last", noise(9000))]
        self.write("project.list", HEAD + "\n".join(entries))
        self.refused("disk", "project.list", "-o", "game.d64", saying=["too full by", "side=2"])

    def test_a_stored_disk_opens(self):
        self.write("old.d64", gzip.decompress((FIXTURES / "disk-1.d64.gz").read_bytes()))
        self.c64pack("extract", "old.d64", "-o", "out")
        self.assertIn(text(300), [path.read_bytes() for path in (self.dir / "out").iterdir()])
        self.build(["save scores $e000-$e11f"], [], "--keep-saves", "old.d64")
        self.assertIn(bytes(number ^ 1 for number in range(96)), self.read("game.d64"))
