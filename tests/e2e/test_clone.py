"""From a git URL to a cartridge, on a machine that has nothing for the tests."""

import shutil

from harness import ROOT
from installed import InstalledCase


class Clone(InstalledCase):
    def test_a_clone_builds_without_check_and_makes_a_cartridge(self):
        # A repository of the files as they are now, committed or not.
        self.tool("git", "init", "--bare", "origin.git")
        git = ["git", "--git-dir=origin.git", f"--work-tree={ROOT}", "-c", "user.name=test",
               "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        self.tool(*git, "add", "--all")
        self.tool(*git, "commit", "--message", "All files")
        self.tool("git", "clone", (self.dir / "origin.git").as_uri(), "clone")

        # Compiling without optimisation takes a fraction of the time.
        without_check = self.write("pkg-config", '#!/bin/sh\ncase " $* " in *" check "*) exit 1 ;; esac\n'
                                                 'exec pkg-config "$@"\n')
        without_check.chmod(0o755)
        configure = ["cmake", "-S", "clone", "-B", "clone/build", "-DCMAKE_BUILD_TYPE=None",
                     f"-DPKG_CONFIG_EXECUTABLE={without_check}"]
        self.tool(*configure, "-DBUILD_TESTING=OFF")
        self.assertNotRegex(self.read("clone/build/CMakeCache.txt").decode(), r"(?m)^(CHECK_|PYTHON)|x64sc")
        self.assertIn("tests need Check", self.tool(*configure, "-DBUILD_TESTING=ON").stderr)
        self.tool("cmake", "--build", "clone/build", "--parallel", 2)
        self.tool("ctest", "--test-dir", "clone/build", status=8)

        self.tool("cmake", "--install", "clone/build", "--prefix", self.dir / "prefix")
        shutil.rmtree(self.dir / "clone")
        self.assert_plays(self.make_cartridge(self.dir / "prefix", "asm"))
