"""A runtime module that nothing calls costs no byte and no zero page."""

import re

from harness import BUILD, ROOT, Case

INCLUDE = ROOT / "runtime/include"
LIBRARY = BUILD / "c64pack.lib"

# All that a call to one routine may bring along.
NEEDS = {
    "cp_random": "random",
    "cp_joy_update": "joystick",
    "cp_keys_update": "keyboard",
    "cp_sine": "sine",
    "cp_fixed_divide": "fixed-divide fixed kit-scratch",
    "cp_decimal_add": "decimal decimal-split kit-scratch",
    "cp_text_print": "text-print text kit-scratch",
    "cp_scene_init_resident": "scene kit-scratch",
    "cp_music_init": "music video-standard",
    "cp_traj_update": "traj",
    "cp_map_use": "map",
    "cp_decrunch_lz": "decrunch-lz decrunch-scratch pointers",
}


def includes(pattern, form):
    return "".join(form % header.name for header in sorted(INCLUDE.glob(pattern)))


class UnusedModulesTest(Case):
    def link(self, name, source):
        """Returns the program, its segments, and the modules that came from the library."""
        self.write(name, source)
        self.tool("cl65", "-t", "c64", "-I", INCLUDE, "--asm-include-dir", INCLUDE, "-m", "map",
                  *["-C", "c64-asm.cfg"] * name.endswith(".s"), "-o", "out.prg", name, LIBRARY)
        report = self.read("map").decode()
        segments = report[report.index("Segment list") : report.index("Exports list")]
        return self.read("out.prg"), segments, set(re.findall(r"c64pack\.lib\((.+)\.o\)", report))

    def test_including_every_header_costs_nothing(self):
        for name, headers, body in [
            ("game.s", includes("*.inc", '.include "%s"\n'), "rts\n"),
            ("game.c", includes("*.h", "#include <%s>\n"), "void main(void) {}\n"),
        ]:
            plain = self.link(name, body)
            self.assertEqual(self.link(name, headers + body), plain)
            self.assertEqual(plain[2], set())

    def test_a_call_links_only_what_it_needs(self):
        for routine, modules in NEEDS.items():
            source = includes("*.inc", '.include "%s"\n') + f"jmp {routine}\n"
            self.assertEqual(self.link("game.s", source)[2], set(modules.split()), routine)

    def test_a_call_from_c_adds_only_its_wrapper(self):
        source = includes("*.h", "#include <%s>\n") + "void main(void) { cp_random(); }\n"
        self.assertEqual(self.link("game.c", source)[2], {"random", "c-random"})
