"""The packages, unpacked outside the checkout, and the CMake package."""

import os
import re

from harness import BASIC_START, BUILD, ROOT
from installed import InstalledCase

FILES = """bin/c64pack share/man/man1/c64pack.1 share/bash-completion/completions/c64pack
    share/zsh/site-functions/_c64pack share/fish/vendor_completions.d/c64pack.fish
    share/c64pack/lib/c64pack.lib share/c64pack/include/cp_loader.h share/c64pack/schemas/song.schema.json
    share/doc/c64pack/copyright share/doc/c64pack/docs/commands.md""".split()


class Packages(InstalledCase):
    def package(self, generator, pattern):
        self.tool("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", self.dir)
        return next(self.dir.glob(pattern))

    def assert_whole(self, prefix):
        self.assertEqual([name for name in FILES if not (prefix / name).is_file()], [])
        for page in (prefix / "share/doc/c64pack").rglob("*.md"):
            links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
            self.assertEqual([link for link in links if not (page.parent / link).exists()], [], page)
        sources = prefix / "share/c64pack/sources"
        self.tool("ca65", "--cpu", "6502X", "-I", sources, "-I", sources / "include", "-o", "module.o",
                  next(sources.glob("scroll/scroll-*.s")))

    def test_the_archive_works_wherever_it_is_put(self):
        prefix = self.dir / "my tools é"
        prefix.mkdir()
        self.tool("tar", "xf", self.package("TGZ", "*.tar.gz"), "-C", prefix, "--strip-components=1")
        self.assert_whole(prefix)
        self.assert_plays(self.make_cartridge(prefix, "asm"))

    def test_the_debian_package(self):
        package = self.package("DEB", "*.deb")
        self.assertEqual(self.tool("dpkg-deb", "--field", package, "Package").stdout, "c64pack\n")
        self.tool("dpkg-deb", "--extract", package, "root")
        self.assert_whole(self.dir / "root/usr")
        self.assert_plays(self.make_cartridge(self.dir / "root/usr", "c"))


class CMakePackage(InstalledCase):
    def check_the_manuals_project(self, generator):
        self.tool("cmake", "--install", BUILD, "--prefix", self.dir / "first")
        prefix = (self.dir / "first").rename(self.dir / "moved here")
        manual = (ROOT / "docs/install.md").read_text()
        self.write("my game/CMakeLists.txt", re.search(r"```cmake\n(.*?)```", manual, re.DOTALL)[1])
        self.write("my game/project.list", """cart type=magicdesk
            code game build/game.prg region=$0801-$0fff
            data secret "the secret.bin"
            save score $c400-$c40f""")
        self.write("my game/game.s", f'.include "assets.inc"\n.include "cp_random.inc"\n'
                                     f"{BASIC_START}lda secret\nsta $d7ff\n")
        self.write("my game/story.txt", "abc")
        secret = self.write("my game/the secret.bin", [7])
        self.tool("cmake", "-S", "my game", "-B", "my game/build", "-G", generator,
                  f"-DCMAKE_PREFIX_PATH={prefix}")
        self.tool("cmake", "--build", "my game/build")
        self.vice("my game/build/game.crt", status=7)
        self.assertEqual(self.read("my game/build/story.data.bin"), b"\1\2\3")
        self.assertNotIn("Generating", self.tool("cmake", "--build", "my game/build").stdout)

        # Only the depfile tells of this file.
        secret.write_bytes(b"\x09")
        os.utime(secret, (secret.stat().st_mtime + 1,) * 2)
        self.tool("cmake", "--build", "my game/build")
        self.vice("my game/build/game.crt", status=9)

    def test_with_make(self):
        self.check_the_manuals_project("Unix Makefiles")

    def test_with_ninja(self):
        self.check_the_manuals_project("Ninja")
