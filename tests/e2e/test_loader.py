"""The loader under the game's interrupts, and what is particular to cartridges."""

import json
from pathlib import Path

from harness import CYCLE_LIMIT_STATUS, VIDEO
from loader_game import GameCase, sample
from PIL import Image


class Interrupts(GameCase):
    def test_any_port_with_irqs_and_nmis(self):
        self.add_awkward_loads(60)
        for port, nmi in (0x35, 1301), (0x36, 1303), (0x37, 1307), (0x34, 0), (0x33, 0):
            self.make_game(port, nmi=nmi)
            for medium in "easyflash" if port % 2 else "magicdesk", "prg":
                with self.subTest(port=port, medium=medium):
                    self.play(self.build(medium), video=VIDEO[port % 2])

    def test_an_irq_waits_200_cycles_at_most(self):
        self.add_awkward_loads(120)
        for medium, port in ("easyflash", 0x35), ("easyflash", 0x37), ("prg", 0x35):
            with self.subTest(port=port, medium=medium):
                self.assertIn(self.irq_delay(medium, port), range(50, 201))

    def test_a_load_changes_nothing_else(self):
        self.data("level", sample(3000, 1), "at=$cd00 slot=scene")
        self.lines.append("loader at=$4000 zp=$40")
        level = self.write_list()["level"]
        memories = []
        for wanted in "$7777, cp_error_id", "level_id, 0":
            self.steps = [f"call cp_load, {wanted}"]
            self.make_game(irq=0)
            memories.append(self.play(self.build("easyflash"), ram=True).ram)
        changed = {at for at, (a, b) in enumerate(zip(*memories)) if a != b}
        games_own = [(0x01, 0x20), (0x100, 0x200), (0x0801, 0x1800), (level, level + 3000)]
        for start, end in [*games_own, (0x40, 0x58), (0x4000, 0x4800)]:
            changed -= set(range(start, end))
        self.assertEqual(changed, set())

    def test_the_vectors_and_low_memory_can_be_loaded(self):
        top, low = sample(0x200, 1), sample(0x80, 2)
        self.data("top", top, "at=$fe00 slot=scene codec=raw")
        self.data("low", low, "at=$0300 slot=scene")
        self.steps.append("sei")
        for name in "top", "low":
            self.steps.append(f"lda #<{name}_id\nldx #>{name}_id\njsr cp_load")
        self.steps.append("lda #0\nrol\nsta DEBUG_EXIT")
        self.write_list()
        self.make_game(irq=0)
        for medium in "magicdesk", "prg":
            ram = self.play(self.build(medium), ram=True).ram
            self.assert_same(ram[0xFE00:] + ram[0x300:0x380], top + low)

    def test_load_to_keeps_off_the_vectors(self):
        self.data("loose", sample(0x17A, 1), "at=none once")
        for address, error in (0xFE81, "cp_error_kind"), (0xFF00, "cp_error_kind"), (0xFE80, 0):
            self.load_to("loose", address, error)
        self.write_list()
        self.make_game()
        for medium, video in zip(("magicdesk", "prg"), VIDEO):
            self.play(self.build(medium), video=video)

    def test_load_to_takes_a_low_address_beside_a_high_limit(self):
        self.lines += ["loader at=$1800", "reserve target $7f00-$87ff"]
        self.data("loose", sample(0x800, 1), "at=none")
        self.load_to("loose", 0x7F00)
        self.write_list()
        self.make_game()
        for video in VIDEO:
            self.play(self.build("magicdesk"), video=video)

    def test_a_loader_that_was_cut_to_fit_loads_the_same(self):
        for address in 0xC000, 0xC500:
            self.setUp()
            self.lines += [f"loader at={address}", "save scores $7000-$70ff" * (address == 0xC500)]
            self.data("level", sample(3000, 1), "slot=scene codec=auto")
            self.load("level")
            self.write_list()
            self.make_game()
            self.play(self.build("easyflash"))

    def test_a_picture_does_without_its_filter_if_the_loader_must(self):
        columns = [(sample(7 + x, x, 1) * 29)[:200] for x in range(40)]
        picture = Image.frombytes("1", (320, 200), bytes(byte for row in zip(*columns) for byte in row))
        picture.save(self.dir / "p.png")
        self.write("project.list", "img p p.png mode=hires\nloader at=$c700")
        self.assertIn("without filters", self.c64pack("cart", "project.list", "-o", "p.crt").stderr)
        self.assert_same(self.shown("p.crt"), bytes(map(bool, picture.getdata())), 320)

    def test_the_kernal_leaves_what_the_list_keeps_among_its_variables(self):
        self.data("tables", sample(0x100, 1, 1), "at=$0200")
        self.data("cursor", sample(0x20, 2, 1), "at=$d0")
        self.data("level", sample(300, 3), "slot=scene")
        self.lines.append("save scores $7000-$700f")
        self.load("level")
        self.call("cp_save", "scores")
        self.check("tables")
        self.check("cursor")
        self.write_list()
        self.make_game()
        self.c64pack("disk", "project.list", "--loader", "kernal", "-o", "kernal.d64")
        self.play("kernal.d64")

    def test_a_program_that_fills_0801_to_cfff_boots(self):
        start = b"\x01\x08\xad\xff\xcf\x8d\xff\xd7"  # exits with the byte at $cfff
        self.write("game.prg", (start + sample(500, 1) * 110)[: 0xCFFF - 0x7FF] + b"\x2a")
        self.write("project.list", "code game game.prg")
        for command, image in ("prg", "a.prg"), ("disk", "a.d64"), ("cart", "a.crt"):
            self.c64pack(command, "project.list", "-o", image)
            self.vice(image, status=0x2A)


class Cartridges(GameCase):
    def test_entries_stay_in_rom(self):
        self.data("level", sample(500, 9), "slot=scene")
        for number, size in enumerate([0x2000, 0x1200, 0x300]):
            self.data(f"rom{number}", sample(size, number), "rom")
        for name in "rom0", "rom1", "rom2":
            self.steps.append(f"lda #{name}_bank\njsr cp_map")
            self.steps.append(
                f"ldx #0\n: lda {name} + $100,x\nsta $3000,x\nldy #9\n: dey\nbne :-\ninx\nbne :--"
            )
            if name == "rom1":
                self.load("level")
            else:
                self.steps.append("jsr cp_unmap")
            self.check(name, "$3000", self.contents[name][0x100:0x200])
        self.lines.append("reserve copy $3000-$30ff")
        symbols = self.write_list()
        for medium, port in ("easyflash", 0x35), ("magicdesk", 0x37), ("c64gs", 0x36):
            self.make_game(port, nmi=1301)
            image = self.build(medium)
            self.play(image)
            self.c64pack("extract", image, "-o", medium)
            self.assert_same(self.read(f"{medium}/{symbols['rom1_id']}.bin"), self.contents["rom1"])
        self.refused("prg", "project.list", "-o", "x.prg", saying="'rom0' stays in ROM")

    def test_a_full_megabyte_with_thousands_of_ids(self):
        self.write("small.bin", b"abc")
        self.lines += [f"data small{i} small.bin at=$3000 slot=small codec=raw" for i in range(4200)]
        for number in range(120):
            self.data(f"big{number}", sample(16, number) * 510, "at=$4000 slot=big codec=raw")
        self.data("far", b"far away", "at=$3100 slot=small id=60000")
        for name in "big0", "big1", "big64", "big119", "far":
            self.load(name)
        for number in 0, 84, 85, 2222, 4199:
            self.call("cp_load", f"small{number}")
            self.check(f"small{number}", content=b"abc")
        self.write_list()
        self.make_game()
        for medium in "magicdesk", "easyflash":
            image = self.build(medium)
            self.assertGreater(len(self.read(image)), 1 << 20)
            self.play(image)
        message = self.refused("cart", "project.list", "-o", "x.crt", "--type", "gmod2", saying="GMod2")
        self.assertRegex(message, r"\d{6} bytes too many")

    def test_16k_refuses_code_under_its_rom(self):
        self.write("high.prg", b"\x00\xb0\x60")
        self.lines.append("code high high.prg region=$b000-$b0ff slot=overlay")
        self.write_list()
        self.make_game()
        self.refused("cart", "project.list", "-o", "x.crt", "--type", "16k", saying="'high'")

    def test_the_start_is_like_run(self):
        self.write("project.list", "code game game.prg\n")
        source = """php
            pla
            sta $0400
            lda $01
            sta $0401
            lda $ba
            sta $0402
            lda #13
            jsr $ffd2
            lda #'A'
            jsr $ffd2
            lda $a2
          : cmp $a2
            beq :-
            lda #0
            sta $d7ff"""
        self.assemble("game", source, at=0xC000)
        for medium in "easyflash", "8k", "gmod2":
            ram = self.play(self.build(medium), ram=True).ram
            self.assertEqual([ram[0x400] & 0x0C, ram[0x401] & 7, ram[0x402]], [0, 6, 8])
            self.assertEqual(ram[0x428:0x7E8], b"\x01" + b" " * 959)

    def test_easyflash_name_and_boot_keys(self):
        self.write_list_without_loads()
        image = self.build("easyflash")
        high = self.read(image)[0x2060:0x4060]
        self.assertEqual(high[0x1800:0x1804], b"eapi")
        self.assertEqual(high[0x1B00:0x1B18], b"ef-nAME:" + b"tEST 1".ljust(16, b"\0"))
        self.play(image)
        # VICE cannot hold a key down, so this masks RUN/STOP's line where the code reads it.
        pressed = self.read(image).replace(b"\x29\xe0\xc9\xe0", b"\x29\x60\xc9\xe0")
        self.write(image, pressed)
        run = self.vice(image, cycles=3_500_000, ram=True, status=CYCLE_LIMIT_STATUS)
        self.assertIn(bytes([18, 5, 1, 4, 25]), run.ram[0x400:0x7E8])

    def write_list_without_loads(self):
        self.write("project.list", 'title "Test 1"\ncode game game.prg\n')
        self.assemble("game", "lda #0\nsta $d7ff", at=0xC000)

    def test_the_flash_driver_follows_the_convention(self):
        """The same calls give the same answers with our driver as with the emulator's."""
        self.write("project.list", "code game game.prg\n")
        source = Path(__file__).with_name("flash_driver.s").read_text()
        self.assemble("game", source, at=0x1000)
        image = self.build("easyflash")
        theirs = self.play(image, ram=True).ram[0x3000:0x3020]
        self.write(image, self.read(image).replace(b"eapiC64PACK", b"ourSC64PACK"))
        self.assertEqual(self.play(image, ram=True).ram[0x3000:0x3020], theirs)
        self.assertEqual(theirs[:12], bytes([64, 0, 1, 9, 10, 0, 20, 0, 30, 0, 40, 1]))

    def test_reported_cycles_and_the_cost_of_loading(self):
        self.data("level", sample(20000, 3, noise=0.15), "at=$2000 slot=scene")
        self.write_list()
        (counted,) = self.time_loads("easyflash", ["level"])
        report = json.loads(self.c64pack("report", "project.list", "--json").stdout)
        row = next(entry for entry in report["entries"] if entry["name"] == "level")
        self.assertLess(counted, 1.3 * row["cycles"])
        self.assertAlmostEqual(row["load_cycles"] / counted, 1, delta=0.03)
