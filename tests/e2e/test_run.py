"""`c64pack run`, with a stand-in for VICE and with VICE itself."""

import os

from harness import BASIC_START, C64PACK, Case

# Counts its runs in a save, and exits with the count. That starts at 10, as VICE fails with 1.
GAME = BASIC_START + """
        .include "assets.inc"
start:  lda #10
        sta $c400
        lda #<score_id
        ldx #>score_id
        jsr cp_load
        inc $c400
        lda #<score_id
        ldx #>score_id
        jsr cp_save
finish: lda $c400
        sta $d7ff
"""


class RunCase(Case):
    def setUp(self):
        super().setUp()
        self.write("project.list", "code game game.prg region=$0801-$0fff\nsave score $c400-$c40f\n")
        self.symbols()
        self.assemble("game", GAME)


class StandIn(RunCase):
    def started(self, *arguments, status=0):
        """The emulator's command line."""
        self.write("bin/x64sc", '#!/bin/sh\nprintf "%s\\n" "$@"\n').chmod(0o755)
        env = {"PATH": f"{self.dir}/bin:{os.environ['PATH']}", "C64PACK_EMULATOR": ""}
        return self.tool(C64PACK, "run", *arguments, env=env, status=status).stdout.splitlines()

    def test_each_medium_is_attached_with_its_saves(self):
        for medium, line in {
            "easyflash": "-easyflashcrtwrite -cartcrt build/run.crt",
            "magicdesk": "-8 build/run-saves.d64 -cartcrt build/run.crt",
            "gmod2": "-gmod2eepromimage build/run.eeprom -gmod2eepromrw -cartcrt build/run.crt",
            "disk": "-autostart build/run.d64",
            "prg": "-8 build/run-saves.d64 -autostartprgmode 1 -autostart build/run.prg",
        }.items():
            words = self.started("--medium", medium)
            self.assertEqual(words, ["-moncommands", f"{words[-1]}.mon", *line.split()])
            for word in words:
                self.assertTrue(not word.startswith("build") or (self.dir / word).is_file())

    def test_words_pass_unchanged(self):
        self.assertEqual(self.started("--ntsc", "-o", "my $game.d64", "--", "-x", "a 'b'", "--help"),
                         ["-x", "a 'b'", "--help", "-ntsc", "-moncommands", "my $game.d64.mon",
                          "-autostart", "my $game.d64"])

    def test_labels_of_the_list_the_code_and_the_option(self):
        self.write("more.vs", "\ufeff AL C:1234 .extra\r\nquit\r\n")
        labels = self.read(self.started("--labels", "more.vs")[1]).decode()
        for line in r"c400 \.score_address", r"00080D \.start", r"1234 \.extra":
            self.assertRegex(labels, f"(?im)^al .*{line}$")
        self.assertNotIn("quit", labels)

    def test_a_failed_build_starts_nothing(self):
        self.write("project.list", "data gone gone.bin")
        self.assertEqual(self.started(status=1), [])

    def test_a_program_that_needs_the_drive_cannot_have_saves_too(self):
        self.write("project.list", self.read("project.list") + b"prg autostart\n")
        self.refused("run", "--medium", "prg", "--emulator", "false", saying="no drive is left")

    def test_a_missing_emulator(self):
        self.refused("run", "--emulator", "./none", saying=["cannot start ./none", "install VICE"])


class Vice(RunCase):
    def play(self, medium, status):
        roms = [word for rom in ("kernal", "basic", "chargen")
                for word in (f"-{rom}", f"/usr/share/open-roms/C64/{rom}")]
        homes = ["HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"]
        return self.tool("timeout", "120", C64PACK, "run", "--medium", medium, "--emulator", "x64sc", "--",
                         "-console", "-default", *roms, "+drive8truedrive", "-iecdevice8", "-warp",
                         "-seed", 1, "+autostart-delay-random", "+sound", "-sounddev", "dummy",
                         "-debugcart", "-limitcycles", 40_000_000,
                         env=dict.fromkeys(homes, str(self.dir)), status=status)

    def test_a_save_lasts_from_run_to_run_and_medium_to_medium(self):
        log = self.play("magicdesk", status=11).stdout
        self.assertIn("playback command: al 00080D .start", log)
        self.play("prg", status=12)

    def test_a_split_program_loads_from_its_folder(self):
        self.write("later.bin", [42] * 9)
        self.write("project.list", "prg split\ncode game game.prg region=$0801-$0fff\n"
                                   "data later later.bin slot=a")
        self.symbols()
        self.assemble("game", f'{BASIC_START}.include "assets.inc"\nlda #<later_id\nldx #>later_id\n'
                              "jsr cp_load\nlda later\nsta $d7ff")
        self.play("prg", status=42)
