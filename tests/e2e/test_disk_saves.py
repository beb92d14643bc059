"""Saves on disk: through the fastloader and the KERNAL, across restarts, resets and rebuilds."""

from disk_rig import ERROR_NO_SAVE, ERROR_WRITE, MARK, DiskCase, chain_of, load, text
from harness import CYCLE_LIMIT_STATUS, ORIGINAL_ROMS

VIRTUAL_DRIVE = []
START, SIZE = 0xE000, 0x120

# Restores the save, checks that it is all of one game, writes the next, and ends with its number.
PLAY_ON = f"""
        lda #<scores_id
        ldx #>scores_id
        jsr cp_load
        bcc :+
        cmp #{ERROR_NO_SAVE}
        jsr must_be_equal
        lda #0
        jsr fill
:       inc step
        lda {START}
        sta number
        jsr compare
        ldx number
        inx
        txa
        jsr fill
        {MARK}
        call cp_save, scores_id, 0
        {MARK}
        {load("part")}
        lda number
        clc
        adc #100
        jmp exit
fill:   sta number
        ldx #0
:       txa
        eor number
        .repeat 3, part
        sta {START} + part * {SIZE // 3},x
        .endrepeat
        inx
        cpx #{SIZE // 3}
        bne :-
        rts
compare:
        ldx #{SIZE // 3 - 1}
:       txa
        eor number
        .repeat 3, part
        cmp {START} + part * {SIZE // 3},x
        jsr must_be_equal
        .endrepeat
        dex
        bne :-
        rts
number: .byte 0
"""


class DiskSaves(DiskCase):
    def build_game(self, *options, before=(), steps=PLAY_ON):
        entries = [*before, f"save scores ${START:x}-${START + SIZE - 1:x}", self.data("part", text(300))]
        self.build(entries, [steps], *options)

    def play_on(self, drive, number=None, **options):
        """Plays, checks which game in a row it was, and returns the cycles around its save."""
        status = None if number is None else 100 + number
        return self.play([*drive, "--write"], status=status, **options)

    def test_saves_go_on_across_restarts_loaders_and_rebuilds(self):
        self.build_game()
        self.play_on(self.true_drive(), 1)
        self.play_on(VIRTUAL_DRIVE, 2)
        self.play_on(self.true_drive(), 3, video="ntsc")
        self.play_on(VIRTUAL_DRIVE, 4, video="ntsc")
        self.build_game(before=["save other $f000-$f0ff"])
        self.play_on(self.true_drive(), 5)
        (self.dir / "game.d64").rename(self.dir / "old.d64")
        self.build_game("--keep-saves", "old.d64", "--loader", "kernal")
        self.play_on(self.true_drive() if ORIGINAL_ROMS else VIRTUAL_DRIVE, 6, cycles=60_000_000)

    def test_a_reset_leaves_a_whole_save(self):
        for drive, points in ((self.true_drive(), 3), (VIRTUAL_DRIVE, 1)):
            (self.dir / "game.d64").unlink(missing_ok=True)
            self.build_game()
            self.play_on(drive, 1)
            saved = self.read("game.d64")
            start, end = self.play_on(drive, 2)
            for point in range(1, points + 1):
                with self.subTest(drive=drive, point=point):
                    self.write("game.d64", saved)
                    cut = start + (end - start) * point // (points + 1)
                    self.play([*drive, "--write"], cycles=cut, status=CYCLE_LIMIT_STATUS)
                    self.play_on(drive)
                    self.assertIn(self.run_.status, (102, 103))

    def test_a_half_written_sector_is_written_again(self):
        self.build_game()
        self.play_on(self.true_drive(), 1)
        image = self.read("game.d64")
        stem = image[image.index(b"SCORES-") :][:15]
        older = next(name for name in (stem + b"A", stem + b"B")
                     if not image[chain_of(image, name)[0] * 256 + 2])
        for block in (0, 1):
            with self.subTest(block):
                self.write("game.d64", image)
                self.damage(chain_of(image, older)[block], 5)
                self.play_on(self.true_drive(), 2)

    def test_a_protected_disk_is_an_error(self):
        self.build_game(steps=f"call cp_save, scores_id, {ERROR_WRITE}\n{load('part')}")
        for drive in (self.true_drive(), VIRTUAL_DRIVE):
            with self.subTest(drive):
                self.play(drive, ["-attach8ro"])

    def test_a_rebuild_never_drops_a_save(self):
        self.build_game()
        self.play_on(VIRTUAL_DRIVE, 1)
        listed = self.read("project.list")
        self.write("project.list", listed.replace(b"$e000-", b"$e001-"))
        self.refused("disk", "project.list", "-o", "game.d64", saying=["'scores' of 288 bytes"])
        self.write("project.list", listed.replace(b"scores", b"renamed"))
        self.c64pack("disk", "project.list", "-o", "game.d64")
        self.build_game()
        self.play_on(VIRTUAL_DRIVE, 2)
