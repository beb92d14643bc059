"""PSID files and raw tunes: what they use, what is refused, and moving them."""

import json
import struct

from harness import Case
from schemas import validator

# Two subtunes that reach their notes through tables of pointers, a patched operand and an RTS.
PLAYER = """
pointer = $fb
        jmp init
        jmp other
        jmp play
init:   tax
        lda lows,x
        sta pointer
        lda highs,x
        sta pointer + 1
        lda #0
        sta $f0,x
        sta $0340
        sta step
        lda #>notes2
        sta patched + 2
        lda #15
        sta $d418
        rts
play:   lda #>(voice - 1)
        pha
        lda #<(voice - 1)
        pha
        rts
voice:  inc step
        lda step
        and #7
        tay
        lda (pointer),y
        sta $d401
patched: lda <notes2 + $ff00,y
        sta $d408
        rts
other:  lda notes1
        sta $d418
        rts
lows:   .lobytes notes1, notes2
highs:  .hibytes notes1, notes2
notes1: .byte 16, 17, 18, 19, 20, 21, 22, 23
notes2: .byte 16, 15, 14, 13, 12, 11, 10, 9
step = * + 3
"""
SIMPLE = "jmp init\njmp play\ninit: {init}\nrts\nplay: {play}\nsta $d400\nrts\n"


def psid(prg, init, play, songs=1, start=1, speed=0, magic=b"PSID", version=2, flags=0x14,
         title=b"Tune", extra=b""):
    header = struct.pack(">4s7HI32s32s32sH4x", magic, version, 0x7C + len(extra), 0, init, play,
                         songs, start, speed, title, b"Author", b"2000", flags)
    return header + extra + prg


class TuneCase(Case):
    def program(self, source, at=0x1000):
        self.labels = self.assemble("code", source, at=at)
        return self.read("code.prg")

    def player(self, at=0x1000, **header):
        self.write("t.sid", psid(self.program(PLAYER, at), at, at + 6, **{"songs": 2, **header}))

    def simple(self, init="", play="", at=0x1000, tail="", **header):
        prg = self.program(SIMPLE.format(init=init, play=play) + tail, at)
        self.write("t.sid", psid(prg, at, at + 3, **header))

    def meta(self, *options, source="t.sid"):
        meta = json.loads(self.c64pack("song", source, "--json", "-o", "out", *options).stdout)
        validator("song-meta").validate(meta)
        return meta


class Analysis(TuneCase):
    def test_finds_what_every_subtune_writes(self):
        self.player()
        meta = self.meta()
        self.assertEqual(self.read("out.tune.bin"), self.read("code.prg")[2:])
        self.assertEqual([meta[key] for key in ("load", "init", "play", "song_count", "rate")],
                         [0x1000, 0x1000, 0x1006, 2, 50])
        self.assertEqual(meta["zero_page"], [0xF0, 0xF1, 0xFB, 0xFC])
        self.assertEqual([part["first"] for part in meta["outside"]], [0x340, meta["end"] + 4])
        self.assertEqual((meta["cycles"], meta["stack"]), (56, 4))

    def test_finds_a_write_that_comes_after_minutes(self):
        self.simple(play="inc n\nbne :+\ninc n+1\nlda n+1\ncmp #90\nbne :+\nsta $42\n:", tail="n: .word 0")
        self.assertEqual(self.meta()["zero_page"], [0x42])

    def test_rates(self):
        self.simple(init="lda #$63\nsta $dc04\nlda #$26\nsta $dc05", speed=0xFFFFFFFF)
        meta = self.meta()
        self.assertEqual((meta["rate"], meta["calls_per_frame"], meta["cia_timer"]), (100, 2, 0x2663))
        self.assertEqual(meta["cycles"], 2 * meta["call_cycles"])
        self.assertEqual(meta["other_registers"], [0xDC04, 0xDC05])
        self.simple(speed=1)
        self.assertEqual(self.meta()["rate"], 60)

    def test_the_load_address_is_not_the_init_address(self):
        prg = self.program("play: sta $d400\nrts\n.res $a7c - 4\nrts")
        self.write("t.sid", psid(prg, 0x1A7C, 0x1000))
        self.write("project.list", "song t t.sid\n")
        symbols = self.symbols()
        self.assertEqual((symbols["t_tune"], symbols["t_init"]), (0x1000, 0x1A7C))

    def test_a_tune_under_basic_says_so(self):
        self.simple(at=0x9000, tail=".res $1000")
        self.assertEqual(self.meta()["port"], 0x36)
        self.simple(at=0x8000, tail=".res $1000")
        self.assertEqual(self.meta()["port"], 0x37)

    def test_start_song_0_is_the_first(self):
        self.player(start=0)
        self.assertEqual(self.meta()["start_song"], 1)

    def test_text_is_windows_1252(self):
        title = "Jyväskylä – €".ljust(32, "!")
        self.player(title=title.encode("cp1252"))
        self.assertEqual(self.meta()["title"], title)
        self.c64pack("song", "t.sid", "-o", "again.sid")
        self.assertEqual(self.read("again.sid"), self.read("t.sid"))

    def test_zeros_that_a_tune_counts_on(self):
        self.simple(play="lda after + 5", tail="after:")
        self.assertEqual(self.meta()["end"], self.labels["after"] + 5)
        self.simple(play="lda $80")
        self.assertIn("$0080", self.c64pack("song", "t.sid").stderr)

    def test_claims_enter_the_overlap_check(self):
        self.player()
        for taken in "$fc-$fd", "$0300-$03ff":
            self.write("game.prg", b"\x01\x08\x60")
            self.write("project.list", f"reserve mine {taken}\ncode game game.prg region=$0801-$08ff\nsong t t.sid\n")
            self.refused("symbols", "project.list", saying=["mine", "'t'"])

    def test_a_tune_that_does_not_fit_names_what_is_in_its_way(self):
        self.simple(at=0x2700, tail=".res $a880", songs=13)
        self.write("game.prg", b"\x01\x08\x60")
        self.write("project.list", "code game game.prg region=$0801-$3fff\nsong t t.sid\n")
        self.refused("symbols", "project.list", saying=["game", "$2700"])


class Raw(TuneCase):
    def test_a_load_address_is_never_taken_for_code(self):
        prg = self.program(SIMPLE.format(init="", play=""), 0xE400)
        self.write("with.bin", prg)
        self.write("bare.bin", prg[2:])
        for source, options in ("with.bin", []), ("with.bin", ["--load=0xe400"]), ("bare.bin", ["--load=0xe400"]):
            meta = self.meta(*options, source=source)
            self.assertEqual((meta["load"], meta["play"], meta["port"]), (0xE400, 0xE403, 0x35))
            self.assertEqual(self.read("out.tune.bin"), prg[2:])
        self.refused("song", "bare.bin", saying="'load'")

    def test_play_is_not_assumed(self):
        self.program("jmp done\njmp done\nsta $d400\ndone: rts")
        self.refused("song", "code.prg", saying=["$1003", "never writes to the SID"])
        self.assertEqual(self.meta("--play=0x1006", source="code.prg")["play"], 0x1006)


class Refusals(TuneCase):
    def test_tunes_that_cannot_be_called(self):
        prg = self.program("rts")
        for content, reason in (
            (psid(prg, 0x1000, 0, magic=b"RSID"), "RSID"),
            (psid(prg, 0x1000, 0), "no play address"),
            (psid(prg, 0x1000, 0x1000, flags=1), "MUS"),
            (psid(prg, 0x2000, 0x1000), "outside"),
            (psid(prg, 0x1000, 0x1000, version=0x4E, extra=bytes(6)), "version $4e"),
            (psid(b"\xff\xff\x60\x60", 0xFFFF, 0xFFFF), "past $ffff"),
            (b"GTS5" + bytes(200), "export"),
        ):
            self.write("t.sid", content)
            self.refused("song", "t.sid", saying=reason)

    def test_routines_that_never_return(self):
        for code, reason in (
            ({"init": "jmp *"}, "init routine, for song 1, never returns"),
            ({"play": "jmp $ea31"}, "$ea31, in a ROM"),
            ({"play": ".byte 2"}, "opcode $02"),
        ):
            self.simple(**code)
            self.refused("song", "t.sid", saying=reason)

    def test_every_truncation(self):
        self.simple()
        whole = self.read("t.sid")
        for size in range(0, len(whole), 3):
            self.write("t.sid", whole[:size])
            self.refused("song", "t.sid", saying="error")


class Relocation(TuneCase):
    def test_equals_assembling_for_the_new_place(self):
        self.player()
        meta = self.meta("--at=0x8000", "--zp=0x20")
        self.assertEqual((meta["load"], meta["play"]), (0x8000, 0x8006))
        self.assertEqual(meta["zero_page"], [0x20, 0x21, 0x22, 0x23])
        self.assertEqual([part["first"] for part in meta["outside"]], [0x340, meta["end"] + 4])
        moved = self.program(PLAYER.replace("$fb", "$22").replace("$f0", "$20"), 0x8000)
        self.assert_same(self.read("out.tune.bin"), moved[2:])

    def test_any_address_will_do(self):
        self.player(at=0x0FB8)
        meta = self.meta("--at=0x4000")
        self.assertEqual((meta["load"], meta["init"]), (0x4000, 0x40B8))
        self.assert_same(self.read("out.tune.bin"), bytes(0xB8) + self.program(PLAYER, 0x40B8)[2:])

    def test_notes_from_beyond_the_table_stay_the_same(self):
        self.simple(play="lda page\nsta go + 2\ngo: lda n\ninc n\nand #3\ntax\nlda table,x",
                    tail="table: .byte 1, 2, 3\npage: .byte >n\nn: .byte 0")
        self.meta("--at=0x2000")
        self.assertEqual(self.read("out.tune.bin")[-9:], bytes([1, 2, 3, 0x20, 0, 1, 2, 3, 0x10]))

    def test_a_tune_that_would_sound_different_is_refused(self):
        self.simple(play="nop\nhere: lda value\nlda here + 2", tail="value: .byte 1")
        self.refused("song", "t.sid", "--at=0x2000", "-o", "out", saying="cannot be relocated")
        self.assertFalse((self.dir / "out.tune.bin").exists())

    def test_a_tune_that_would_crash_is_refused(self):
        self.simple(play="lda #>target / 2\nasl\nsta go + 2\ngo: jsr target", tail="target: rts")
        self.refused("song", "t.sid", "--at=0x2000", saying=["cannot be relocated", "never returns"])

    def test_places_that_do_not_work(self):
        self.player()
        for option, reason in ("--at=0xd000", "I/O"), ("--at=0x300", "$0340"), ("--zp=0xfe", "4 bytes"):
            self.refused("song", "t.sid", option, saying=reason)
