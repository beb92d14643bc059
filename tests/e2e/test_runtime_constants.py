"""`c64pack runtime --symbols` gives other assemblers the constants of the modules' .inc files."""

import json
import re

from harness import ROOT, Case

INCLUDE = ROOT / "runtime/include"
# One module of each family that has constants.
MODULES = """actors anim bitmap sweep decimal fixed-sine joystick map raster scene scroll
             sprite-table text tile-anim traj""".split()
SETTINGS = [f"--define=cp_scroll_{name}" for name in "rows=20 columns=39 top=0 left=0 panel=0".split()]


class RuntimeConstants(Case):
    def link(self, symbols, *modules):
        self.c64pack("runtime", *modules, "--at", 0x1000, "--zp", 2, "-o", "blob.prg",
                     "--symbols", symbols, *SETTINGS)
        return self.read(symbols).decode()

    def constants(self, *modules):
        symbols = json.loads(self.link("blob.json", *modules))
        return {name: value for name, value in symbols.items() if name.isupper()}

    def test_they_are_all_that_ca65_finds(self):
        headers = sorted(INCLUDE.glob("cp_*.inc"))
        self.write("all.s", "".join(f'.include "{header.name}"\n' for header in headers))
        names = {name for header in headers
                 for name in re.findall(r"(?m)^ *(CP_\w+)", header.read_text())}
        names -= {"CP_DECRUNCH_INC"}
        found = self.constants(*MODULES)
        found["CP_SPRITE_OVERLAY"] = found.pop("CP_SPRITE_OVERLAY_BIT")
        self.assertEqual(set(found), names)
        checks = [f'.assert {name} = {value}, error, "{name}"' for name, value in found.items()]
        self.write("check.s", "\n".join(['.include "all.s"', *checks]))
        self.tool("ca65", "-I", INCLUDE, "check.s")

    def test_a_module_brings_only_its_own(self):
        self.assertEqual(self.constants("decrunch-lz"), {})
        self.assertEqual(self.constants("fixed-sine"), {"CP_ONE": 16, "CP_QUARTER_TURN": 64})
        self.assertNotIn("CP_", self.link("blob.vs", "fixed-sine"))

    def test_an_assembler_that_ignores_case_reads_them(self):
        self.link("blob.inc", *MODULES)
        self.write("game.asm", '.include "blob.inc"\n.byte CP_KEY_SPACE, CP_SPRITE_OVERLAY_BIT\n')
        self.tool("64tass", "--nostart", "-o", "game.bin", "game.asm")
        self.assertEqual(self.read("game.bin"), bytes([60, 0x10]))
