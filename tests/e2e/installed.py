"""Checks for a tree that c64pack has been installed to."""

import os

from harness import ROOT, Case


class InstalledCase(Case):
    def make_cartridge(self, prefix, language):
        """Starts a project with the installed command alone, and returns its cartridge."""
        env = {"PATH": f"{prefix}/bin:{os.environ['PATH']}"}
        library = self.tool("c64pack", "library", env=env).stdout
        self.assertEqual(library, f"{prefix.resolve()}/share/c64pack/lib/c64pack.lib\n")
        self.tool("c64pack", "init", language, "--lang", language, env=env)
        self.tool("make", "-C", language, "game.crt", env=env)
        for depfile in (self.dir / language / "build").glob("*.d"):
            self.assertNotIn(f"{ROOT}/", depfile.read_text())
        self.assertIn("level1", self.tool("c64pack", "ls", f"{language}/game.crt", env=env).stdout)
        return f"{language}/game.crt"

    def assert_plays(self, cartridge):
        """The starter game shows a level in several colours, which BASIC and a crash do not."""
        self.assertGreater(len(set(self.shown(cartridge, cycles=2_000_000))), 4)
