"""Saved games on cartridges and beside programs: restarts, resets and rebuilds."""

import shutil
from pathlib import Path

from harness import CYCLE_LIMIT_STATUS, FIXTURES, ORIGINAL_ROMS, VIDEO
from loader_game import GameCase, sample

HERE = Path(__file__).parent
CHIP, PAGE = 0x2010, 0x100
SAVE_BANK_FIELD = 0x50 + 25


class Saves(GameCase):
    def play_saving(self, image, **settings):
        stem = self.dir / Path(image).stem
        words = []
        if Path(f"{stem}.eeprom").exists():
            words = ["-gmod2eepromimage", f"{stem}.eeprom", "-gmod2eepromrw"]
        if Path(f"{stem}-saves.d64").exists():
            words = ["-8", f"{stem}-saves.d64"]
        options = ["--write"] + [part for word in words for part in ("--vice", word)]
        if "status" in settings:
            return self.vice(image, *options, **settings)
        return self.play(image, *options, **settings)

    def start_list(self, *saves):
        self.lines, self.steps = list(saves), []

    def save(self, name, content, number=0):
        """Saves bytes that come from an entry."""
        source = f"source{len(self.lines)}"
        self.data(source, content, "at=none")
        self.load_to(source, f"{name}_address")
        self.steps.append(f"call cp_save, {name}_id + {number}, 0")

    def restore(self, name, content, number=0):
        error = "cp_error_no_save" if content is None else 0
        self.steps.append(f"call cp_load, {name}_id + {number}, {error}")
        if content is not None:
            self.check(name, f"{name}_address", content)

    def run_steps(self, medium, *options, name="out", nmi=0, **settings):
        self.write_list()
        self.make_game(nmi=nmi)
        image = self.build(medium, *options, name=name)
        self.play_saving(image, **settings)
        return image

    def use_own_driver(self, image):
        """VICE puts its own flash driver in place of one whose signature it knows."""
        self.write(image, self.read(image).replace(b"eapiC64PACK", b"ourSC64PACK"))

    def test_a_cartridge_with_no_drive_reports_errors(self):
        self.start_list("save scores $c000-$c020")
        self.restore("scores", None)
        self.steps.append("call cp_save, scores_id, cp_error_write")
        self.write_list()
        self.make_game()
        no_drive = ["--vice", "+iecdevice8", "--vice", "-drive8type", "--vice", "0"]
        for roms in [[]] + [["--roms", ORIGINAL_ROMS]] * bool(ORIGINAL_ROMS):
            self.play(self.build("magicdesk"), *roms, *no_drive, cycles=8_000_000)

    def test_saves_outlive_restarts_and_rebuilds(self):
        scores, game, other = sample(33, 1), sample(300, 2), sample(33, 3)
        for number, medium in enumerate(["easyflash", "gmod2", "magicdesk", "prg"]):
            with self.subTest(medium):
                settings = {"name": medium, "video": VIDEO[number % 2], "cycles": 200_000_000}
                self.start_list("save scores $c000-$c020 count=3", "save game_state $d0f0-$d21b")
                self.restore("scores", None, 1)
                for content in other, other[::-1], scores:
                    self.save("scores", content, 1)
                self.save("scores", other, 2)
                self.save("game_state", game)
                self.restore("scores", scores, 1)
                self.run_steps(medium, **settings)

                self.start_list("save added $3000-$3001", "save game_state $e000-$e12b")
                self.restore("game_state", game)
                self.restore("added", None)
                self.run_steps(medium, **settings)

                self.start_list("save scores $3100-$3120 count=3")
                for slot, content in enumerate([None, scores, other]):
                    self.restore("scores", content, slot)
                self.run_steps(medium, **settings)

    def test_saves_move_between_media(self):
        content = sample(100, 1)
        self.start_list("save scores $3000-$3063")
        self.save("scores", content)
        old = self.run_steps("easyflash", name="first")
        self.start_list("save scores $3000-$3063")
        self.restore("scores", content)
        for medium, holder in ("gmod2", "gmod2.eeprom"), ("disk", "disk.d64"), ("easyflash", ""):
            self.run_steps(medium, "--keep-saves", old, name=medium)
            old = holder

    def test_a_rebuild_refuses_to_lose_saves(self):
        self.start_list("save scores $3000-$3063")
        self.save("scores", sample(100, 1))
        image = self.run_steps("easyflash")
        played = self.read(image)
        arguments = "cart", "project.list", "-o", image
        self.refused(*arguments, "--type", "magicdesk", saying="holds saved games")
        self.start_list("save scores $3000-$3064")
        self.write_list()
        self.refused(*arguments, saying=["'scores' of 100 bytes", "101"])
        self.assertEqual(self.read(image), played)
        self.refused(*arguments[:-1], "new.crt", "--keep-saves", "game.prg", saying="no saves")

    def test_saves_that_do_not_fit(self):
        self.start_list("save scores $3000-$33f6")
        self.write_list()
        self.make_game()
        self.refused("cart", "project.list", "-o", "x.crt", "--type", "gmod2", saying="4 bytes more")
        self.start_list("save scores $2000-$7fff count=2")
        self.write_list()
        self.refused("cart", "project.list", "-o", "x.crt", saying="291 pages")

    def test_flash_sectors_take_turns_under_interrupts(self):
        self.start_list("save large $2000-$6fff", "save small $8000-$8000")
        self.save("small", b"\x07")
        for turn in range(7):
            content = sample(300, turn) + b"\xff" * (0x5000 - 600) + sample(300, -turn)
            self.save("large", content)
        self.restore("large", content)
        self.restore("small", b"\x07")
        self.write_list()
        for port, own_driver in (0x35, True), (0x37, False):
            self.make_game(port, nmi=2503)
            image = self.build("easyflash", name=f"port{port}")
            if own_driver:
                self.use_own_driver(image)
            self.play_saving(image, cycles=300_000_000)

    def test_the_eeprom_is_written_under_interrupts(self):
        self.start_list("save scores $3000-$3064")
        for turn in range(3):
            self.save("scores", sample(101, turn))
            self.restore("scores", sample(101, turn))
        self.run_steps("gmod2", nmi=1511)

    def build_resets(self, medium, **defines):
        self.write(
            "project.list",
            "code game game.prg region=$0801-$0fff\nreserve state $7000-$700f\n"
            "save slot $3000-$3014 count=2\n",
        )
        self.symbols()
        source = (HERE / "save_resets.s").read_text()
        self.assemble("game", source, defines={"EASYFLASH": int(medium == "easyflash"), **defines})
        return self.build(medium)

    def leave_pages_free(self, image, count):
        """Fills the current sector with a save that was never finished."""
        crt = bytearray(self.read(image))
        crt[0x50 + 2 * CHIP * crt[SAVE_BANK_FIELD] + PAGE] = 254 - count
        self.write(image, crt)

    def test_resets_while_appending_to_flash(self):
        image = self.build_resets("easyflash", STEP=1300, FIRST=10, LEAST=60)
        self.use_own_driver(image)
        self.play_saving(image, cycles=100_000_000)

    def test_resets_while_changing_flash_sectors(self):
        image = self.build_resets("easyflash", STEP=2000, FIRST=516, LEAST=16)
        self.leave_pages_free(image, 2)
        self.play_saving(image, cycles=200_000_000)

    def test_resets_while_writing_the_eeprom(self):
        image = self.build_resets("gmod2", STEP=800, FIRST=10, LEAST=70)
        self.play_saving(image, cycles=100_000_000)

    def test_power_cuts_while_a_sector_is_erased(self):
        image = self.build_resets("easyflash", STEP=60000, FIRST=1000, LEAST=0)
        self.leave_pages_free(image, 2)
        fresh = self.read(image)
        whole = self.play_saving(image).cycles
        self.start_list("save slot $3000-$3014 count=2")
        self.restore("slot", bytes((7 * i) % 256 for i in range(21))[::-1])
        self.write_list()
        self.make_game()
        for cut in whole - 1_000_000, whole - 500_000:
            self.write(image, fresh)
            self.play_saving(image, cycles=cut, status=CYCLE_LIMIT_STATUS)
            self.play_saving(self.build("easyflash"))

    def test_stored_saves_still_open(self):
        for stored in "saves.crt", "saves.eeprom":
            shutil.copy(FIXTURES / "media" / stored, self.dir)
            self.start_list("save scores $3000-$3004 count=2")
            self.restore("scores", b"FIRST")
            self.restore("scores", b"LATER", 1)
            self.run_steps("easyflash", "--keep-saves", stored, name=stored + ".new")
