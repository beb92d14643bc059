"""The fastloader and the KERNAL loader, in VICE."""

import json
from itertools import pairwise

from disk_rig import (ERROR_ID, ERROR_READ, ERROR_SIDE, MARK, DiskCase, chain_of, check, load,
                      noise, text)
from harness import BASIC_START, CYCLE_LIMIT_STATUS, VIDEO

VIRTUAL_DRIVE = []
SECOND_DRIVE = ["-drive9type", "1541", "-drive9truedrive"]
PAL_HERTZ = 985248


class DiskLoads(DiskCase):
    def build_mixed(self, *options, scale=1, **game):
        """Entries of each shape, loaded out of order."""
        a, b, c, d = text(1500 * scale, 1), noise(700 * scale, 2), text(600, 3), noise(300, 4)
        entries = [
            self.data("fixed", d, "at=$e000"),
            self.data("alone", a),
            "group level slot=scene",
            self.data("first", b, "at=$1000 codec=raw"),
            self.data("under_io", c, "at=$d400"),
            "end",
            self.data("flow", bytes(range(200)) * 2, "at=none codec=raw"),
        ]
        steps = [check(0xE000, d), MARK, load("level"), check(0x1000, b), check(0xD400, c)]
        steps += [load("alone"), MARK, check(0x1000, a), f"call cp_load, 999, {ERROR_ID}"]
        steps += [load("under_io"), check(0xD400, c), load("first"), check(0x1000, b)]
        steps += ["call cp_open, flow_id, 0", "set pointer, $1000", "set left, 400"]
        steps += [": jsr cp_get", "ldy #0", "sta (pointer),y", "inc pointer", "bne *+4"]
        steps += ["inc pointer+1", "dec left", "bne :-", "dec left+1", "bpl :-"]
        self.build(entries, [*steps, check(0x1000, bytes(range(200)) * 2)], *options, **game)

    def test_the_fastloader_runs_beside_a_busy_game(self):
        for video, port in zip(VIDEO, (0x35, 0x36)):
            with self.subTest(video):
                self.build_mixed("--busy", 15, scale=4, port=port, busy=2000, sprites=0xFF)
                start, end = self.play(self.true_drive(), video=video)
                self.assertLess(end - start, 3_000_000)

    def test_a_game_that_is_busier_than_declared_only_loads_slower(self):
        content = noise(12000)
        steps = [MARK, load("big"), MARK, check(0x1000, content)]
        self.build([self.data("big", content)], steps, busy=2000)
        start, end = self.play(self.true_drive())
        self.assertGreater(len(content) * PAL_HERTZ / (end - start), 2000)

    def test_it_falls_back_on_a_drive_that_runs_no_code(self):
        for video, port in zip(VIDEO, (0x36, 0x35)):
            with self.subTest(video):
                self.build_mixed(port=port, sprites=0xFF)
                self.play(VIRTUAL_DRIVE, video=video)

    def test_it_falls_back_beside_a_second_drive(self):
        content = text(200)
        steps = [load("part"), check(0x1000, content)]
        self.build([self.data("part", content)], steps, sprites=0xFF)
        self.play(self.true_drive(), SECOND_DRIVE)

    def test_it_falls_back_on_a_copy_made_file_by_file(self):
        content = text(400)
        self.build([self.data("part", content)], [load("part"), check(0x1000, content)])
        copy = ["c1541", "-format", "copy,cc", "d64", "copy.d64"]
        for number, name in enumerate(["project", "loader", "data aa", "data ai", "data aj"]):
            self.tool("c1541", "game.d64", "-read", name, f"file{number}")
            copy += ["-write", f"file{number}", name]
        self.tool(*copy)
        self.write("game.d64", self.read("copy.d64"))
        self.play(self.true_drive())

    def test_the_kernal_loader_uses_the_drive_that_it_came_from(self):
        content = text(300)
        steps = [load("part"), check(0x1000, content)]
        self.build([self.data("part", content)], steps, "--loader", "kernal")
        self.write("nine.d64", self.read("game.d64"))
        source = """lda #1\nldx #9\ntay\njsr $ffba\nlda #1\nldx #<name\nldy #>name\njsr $ffbd
                    lda #>2060\npha\nlda #<2060\npha\nlda #0\njmp $ffd5\nname: .byte "*" """
        self.assemble("from_nine", BASIC_START + source)
        self.tool("c1541", "-format", "eight,00", "d64", "game.d64", "-write", "from_nine.prg")
        self.play(VIRTUAL_DRIVE, ["-iecdevice9", "-9", self.dir / "nine.d64"])

    def test_no_handler_runs_while_the_drive_expects_a_byte(self):
        """Open ROMs offers a byte just before it masks interrupts. The monitor raises one there."""
        content = text(100)
        steps = ["set $dc04, 1", "lda #$19", "sta $dc0e", "lda #$81", "sta $dc0d"]
        steps += [MARK, load("part"), check(0x1000, content)]
        self.build([self.data("part", content)], steps, "--loader", "kernal")
        offered_unmasked = "((A & $30) == $00) && ((FL & $04) == $00)"
        monitor = f'trace store dd00 if {offered_unmasked}\ncommand 2 "> dc0e 19"\ndisable 2\n'
        for video in VIDEO:
            with self.subTest(video):
                hits = self.play(VIRTUAL_DRIVE, on_mark="enable 2", monitor=monitor, video=video,
                                 cycles=10_000_000)
                self.assertGreater(len(hits), 2)

    def test_the_loader_keeps_off_the_zero_page_of_the_kernal(self):
        low = noise(0x8E)
        self.assemble("game", BASIC_START + "lda $8f\nsta $d7ff")
        self.write("project.list", f"code game game.prg\n{self.data('low', low, 'at=$02')}\n")
        self.c64pack("disk", "project.list", "-o", "game.d64")
        self.play(VIRTUAL_DRIVE, status=low[-1])
        self.write("project.list", "code game game.prg\nloader at=$7000 zp=$a0\n")
        self.refused("disk", "project.list", "-o", "game.d64", saying="need $90-$bc and $d7")

    def test_every_zone_reads_at_any_speed(self):
        """Each probe lies after filler that is never loaded."""
        probe, entries, steps = noise(1500), [], []
        for zone, filler in enumerate([44000, 47000, 30000, 30000]):
            entries += [self.data(f"filler{zone}", noise(filler), "at=none codec=raw")]
            entries += [self.data(f"probe{zone}", probe)]
            steps += [load(f"probe{zone}"), check(0x1000, probe)]
        self.build(entries, [MARK, *steps, MARK])
        wobble = ["-drive8wobblefrequency", "75", "-drive8wobbleamplitude", "2000"]
        for rpm in (285, 315):
            with self.subTest(rpm):
                start, end = self.play(self.true_drive(), ["-drive8rpm", rpm * 100, *wobble])
                self.assertLess(end - start, 8_000_000)

    def test_more_entries_than_names(self):
        parts = [noise(20 + number % 300, number) for number in range(330)]
        entries = [self.data(f"e{number}", part) for number, part in enumerate(parts)]
        entries += [self.data("far", parts[0], "at=$1000 slot=scene id=40000")]
        steps = [load("far"), check(0x1000, parts[0])]
        for number in (329, 3, 4):
            steps += [load(f"e{number}"), check(0x1000, parts[number])]
        self.build(entries, [*steps, f"call cp_load, 5000, {ERROR_ID}"])
        self.play(self.true_drive())
        self.play(VIRTUAL_DRIVE)

    def test_rates_and_predictions(self):
        parts = {"noise": noise(20000), "text": text(20000), "small": text(2000, 1)}
        entries = [self.data(name, part) for name, part in parts.items()]
        self.build(entries, [MARK] + [line for name in parts for line in (load(name), MARK)])
        report = self.c64pack("report", "project.list", "--medium", "disk", "--json").stdout
        predicted = {entry["name"]: entry["load_cycles"] for entry in json.loads(report)["entries"]}
        marks = self.play(self.true_drive())
        taken = {name: end - start for name, (start, end) in zip(parts, pairwise(marks))}
        for name in parts:
            self.assertAlmostEqual(predicted[name] / taken[name], 1, delta=0.1, msg=name)
        self.assertGreater(20000 * PAL_HERTZ / taken["noise"], 6800)

    def test_a_bad_sector_is_an_error(self):
        good = text(700)
        entries = [self.data("bad", noise(2000)), self.data("good", good)]
        self.build(entries, [load("bad", ERROR_READ), load("good"), check(0x1000, good)])
        sector = chain_of(self.read("game.d64"), b"DATA AJ")[3]
        for code, drive in ((5, self.true_drive()), (2, self.true_drive()), (5, VIRTUAL_DRIVE)):
            with self.subTest(code=code, drive=drive):
                self.damage(sector, code)
                self.play(drive)

    def test_a_missing_disk_is_an_error(self):
        self.build([self.data("part", text(700))], [load("part"), MARK, load("part", ERROR_READ)])
        for drive in (self.true_drive(), VIRTUAL_DRIVE):
            with self.subTest(drive):
                self.play(drive, on_mark="detach 8")

    def test_a_boot_that_fails_says_so(self):
        self.build([self.data("part", text(700))], [])
        self.tool("c1541", "game.d64", "-delete", "data ai")
        run = self.vice("game.d64", cycles=8_000_000, status=CYCLE_LIMIT_STATUS, ram=True)
        self.assertEqual(run.ram[0x400:0x40A], bytes(c & 0x3F for c in b"DISK ERROR"))

    def test_the_loader_asks_for_the_other_side(self):
        one, two = text(700, 1), text(700, 2)
        entries = [self.data("one", one), "group late slot=scene side=2"]
        entries += [self.data("two", two, "at=$1000"), "end"]
        steps = [load("late", ERROR_SIDE + 2), load("one"), check(0x1000, one), MARK]
        steps += ["ldx #8", "jsr wait", load("late"), check(0x1000, two), load("one", ERROR_SIDE + 1)]
        self.build(entries, steps)
        for drive in (self.true_drive(), VIRTUAL_DRIVE):
            with self.subTest(drive):
                self.play(drive, on_mark=f'attach "{self.dir}/game-2.d64" 8')

    def test_a_game_that_loads_nothing_gets_the_dos_back(self):
        self.write("project.list", "code game game.prg\n")
        source = """lda #1\nldx $ba\nldy #0\njsr $ffba\nlda #1\nldx #<name\nldy #>name\njsr $ffbd
                    lda #0\nldx #0\nldy #$20\njsr $ffd5\nlda $2005\nsta $d7ff\nname: .byte "*" """
        self.assemble("game", BASIC_START + source)
        self.c64pack("disk", "project.list", "-o", "game.d64")
        self.play(self.true_drive(), status=ord("2"))
