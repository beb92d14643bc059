"""JSON songs and the programs that play tunes, judged by the SID writes that VICE logs."""

import array
import json
import shutil
import wave

from c_game import build_c_game
from harness import BASIC_START, CYCLE_LIMIT_STATUS, FIXTURES, VIDEO
from schemas import assert_agree
from test_tune import TuneCase

CLOCK = {"pal": 985248, "ntsc": 1022727}
THEME = FIXTURES / "song" / "theme.json"
SCALE = {"tempo": 10, "loop": True, "voices": [["A3", "E4", "R", {"note": "A4", "duration": 2}]]}
# Seconds and hertz of its notes.
SCALE_NOTES = [(0, 220), (0.2, 329.63), (0.6, 440), (1, 220), (1.2, 329.63), (1.6, 440), (2, 220)]


class SongCase(TuneCase):
    def sid_log(self, image, video="pal", cycles=6_500_000, status=CYCLE_LIMIT_STATUS):
        """Each write as (seconds, register, value)."""
        log = self.dir / "sid.txt"
        words = ["-sound", "-sounddev", "dump", "-soundarg", log]
        options = [part for word in words for part in ("--vice", word)]
        self.run_result = self.vice(image, *options, video=video, cycles=cycles, status=status)
        writes, now = [], 0
        for line in log.read_text().splitlines():
            wait, register, value = map(int, line.split())
            now += wait
            writes.append((now / CLOCK[video], register, value))
        return writes

    def notes(self, writes, video="pal", voice=0):
        """Each attack as (seconds since the first, hertz)."""
        sid, found = [0] * 32, []
        for time, register, value in writes:
            if register == 7 * voice + 4 and value & ~sid[register] & 1:
                found.append((time, (sid[7 * voice] + 256 * sid[7 * voice + 1]) * CLOCK[video] / 2**24))
            sid[register] = value
        return [(time - found[0][0], hertz) for time, hertz in found]

    def assert_notes(self, heard, expected):
        self.assertGreaterEqual(len(heard), len(expected))
        for (time, hertz), (right_time, right_hertz) in zip(heard, expected):
            self.assertAlmostEqual(time, right_time, delta=0.022)
            self.assertAlmostEqual(hertz, right_hertz, delta=0.07)


class Playing(SongCase):
    def test_tempo_and_pitch_are_the_same_on_pal_and_ntsc(self):
        self.write("scale.json", json.dumps(SCALE))
        self.c64pack("song", "scale.json", "-o", "scale.prg")
        for video in VIDEO:
            self.assert_notes(self.notes(self.sid_log("scale.prg", video), video), SCALE_NOTES)
            self.assertIn(15, self.run_result.pixels()[9 * 8 * 320 : 10 * 8 * 320])

    def test_a_file_of_effects_plays_each(self):
        self.write("fx.json", json.dumps({"effects": ["beep", "pickup"]}))
        self.c64pack("song", "fx.json", "-o", "fx.prg")
        self.assert_notes(self.notes(self.sid_log("fx.prg"), voice=2), [(0, 880), (2, 1046.5)])

    def test_a_tune_is_called_at_its_rate(self):
        self.simple(init="lda #$31\nsta $dc04\nlda #$13\nsta $dc05", play="lda #77", at=0xA000, speed=1)
        self.c64pack("song", "t.sid", "-o", "t.prg")
        calls = [time for time, *write in self.sid_log("t.prg", cycles=4_500_000) if write == [0, 77]]
        self.assertAlmostEqual((len(calls) - 1) / (calls[-1] - calls[0]), 200.5, delta=1)

    def test_songs_replace_each_other_under_one_player(self):
        self.write("one.json", json.dumps({"tempo": 10, "voices": ["A3 A4"]}))
        self.write("two.json", json.dumps({"tempo": 10, "instruments": [{"arpeggio": [0, 12]}], "voices": ["A5 A2"]}))
        self.write("fx.json", json.dumps({"effects": ["click", "beep"]}))
        self.write("project.list", "code game game.prg region=$0801-$17ff\nreserve zp $90-$9f\n"
                   "song fx fx.json\nsong one one.json slot=music\nsong two two.json slot=music\n")
        symbols = self.symbols()
        self.assertEqual(symbols["one_tune"], symbols["two_tune"])
        self.assemble("game", BASIC_START + """
            .include "assets.inc"
            .include "cp_music.inc"
            .macro call routine, value
                lda #<(value)
                ldx #>(value)
                jsr routine
            .endmacro
                sei
                jsr cp_video_detect
                call cp_load, one_id
                call cp_music_init, one_tune
                jsr play
                call cp_load, two_id
                call cp_music_init, two_tune
                call cp_effect_start, fx_tune + fx_effect_beep
                jsr play
                sta $d7ff
            play: lda $d011
                bmi play
            :   lda $d011
                bpl :-
                jsr cp_music_play
            :   lda $d011
                bmi :-
                lda cp_music_playing
                bne play
                jmp cp_music_stop
            """)
        self.c64pack("prg", "project.list", "-o", "out.prg")
        for video in VIDEO:
            writes = self.sid_log("out.prg", video, status=0)
            self.assertEqual([round(hertz) for _, hertz in self.notes(writes, video)], [220, 440, 880, 110])
            self.assertEqual([round(hertz) for _, hertz in self.notes(writes, video, 2)], [880])

    def test_c(self):
        self.write("scale.json", json.dumps({**SCALE, "effects": ["beep"]}))
        self.write("project.list", "code game game.prg region=$0801-$3fff\nsong scale scale.json\n")
        self.write("game.c", """
            #include "assets.h"
            #include "cp_music.h"
            #include "cp_raster.h"
            #define REGISTER(address) (*(volatile unsigned char *)(address))
            int main(void) {
                unsigned char frame;
                __asm__("sei");
                cp_video_detect();
                cp_music_init(scale_tune);
                cp_effect_start(scale_tune + scale_effect_beep);
                cp_music_fade(9, 2);
                for (frame = 0; frame < 120; ++frame) {
                    while (!(REGISTER(0xd011) & 0x80)) {}
                    cp_music_play();
                    while (REGISTER(0xd011) & 0x80) {}
                }
                REGISTER(0xd7ff) = !cp_music_playing;
                return 0;
            }""")
        build_c_game(self)
        writes = self.sid_log("out.prg", status=0)
        self.assert_notes(self.notes(writes), SCALE_NOTES)
        self.assert_notes(self.notes(writes, voice=2), [(0, 880)])
        self.assertEqual([value for _, register, value in writes if register == 24][-7:], list(range(15, 8, -1)))

    def test_stored_data_still_plays(self):
        shutil.copy(FIXTURES / "song" / "scale-format1.bin", self.dir / "scale.bin")
        self.assemble("game", BASIC_START + """
            .include "cp_music.inc"
                sei
                jsr cp_video_detect
                ldy #0
            :   lda song,y
                sta $4000,y
                iny
                bne :-
                lda #0
                ldx #$40
                jsr cp_music_init
            :   lda #100
                cmp $d012
                bne :-
                jsr cp_music_play
                jmp :-
            song: .incbin "scale.bin"
            """)
        self.assert_notes(self.notes(self.sid_log("game.prg")), SCALE_NOTES)

    def test_sidplayfp_plays_the_psid_file(self):
        self.write("a.json", json.dumps({"voices": ["A4:100"]}))
        self.c64pack("song", "a.json", "-o", "a.sid")
        self.tool("sidplayfp", "-q", "-m", "-t2", "-f8000", "-p16", "-wa.wav", "a.sid", env={"HOME": str(self.dir)})
        with wave.open(str(self.dir / "a.wav")) as sound:
            samples = array.array("h", sound.readframes(16000))[-8000:]
        middle = sum(samples) / len(samples)
        self.assertAlmostEqual(sum(a < middle <= b for a, b in zip(samples, samples[1:])), 440, delta=2)


class Reading(SongCase):
    def song(self, song, *options):
        self.write("s.json", json.dumps(song))
        return self.meta(*options, source="s.json")

    def test_the_reader_keeps_to_the_schema(self):
        assert_agree(self, "song", "song", json.loads(THEME.read_text()))
        assert_agree(self, "song", "song", {"loopFrom": 1, "reserveVoice": 2, "volume": 3, "voices": [
            [{"rest": True, "duration": 2}]], "instruments": [{"sync": True, "arpeggioTicks": 2}]})

    def test_js_c64s_song_model(self):
        meta = self.song({
            "tempo": 8, "loop": True,
            "instruments": [{"waveform": "pulse", "pulseWidth": 2048, "attackDecay": 17}, None, None],
            "patterns": {"riff": ["c4", "E4", "gb4", "REST"], "twice": [{"pattern": "riff", "repeat": 2}]},
            "voices": [[{"pattern": "twice", "repeat": 3}], [{"note": "C3", "duration": 2}], [{"rest": True, "duration": 8}]],
        })
        self.assertEqual((meta["ticks"], meta["song_count"], meta["contended_voices"]), (192, 1, []))

    def test_says_which_voice_is_contended(self):
        song = {"voices": ["C4", "E4"], "effects": ["laser"]}
        self.assertEqual(self.song({**song, "borrowVoice": 2})["contended_voices"], [2])
        self.assertEqual(self.song({**song, "reserveVoice": 2})["contended_voices"], [])

    def test_addresses(self):
        meta = self.song(SCALE, "--at=0x8001", "--zp=0x10")
        self.assertEqual((meta["init"], meta["play"], meta["zero_page"]), (0x8001, 0x8004, [0x10, 0x11]))
        self.assertNotIn("play", self.song(SCALE, "--player=no", "--at=0x4000"))
        self.refused("song", "s.json", "--player=no", "--at=0x4001", saying="multiple of $100")

    def test_mistakes_are_named(self):
        endless = {f"p{i}": [{"pattern": f"p{i + 1}", "repeat": 255}] for i in range(9)} | {"p9": []}
        slides = [{"note": "C4", "slideTo": "C5", "duration": n} for n in range(2, 200)]
        for song, reason in (
            ({"voices": [["C4", "H4"]]}, "voices[0][1]: 'H4' is no note"),
            ({"voices": ["B7"]}, "C0 to A#7"),
            ({"voices": ["C4:0"]}, "duration"),
            ({"voices": ["C4"], "tmepo": 3}, "tempo"),
            ({"voices": [[{"note": "C4", "tie": True}]]}, "a note before it"),
            ({"voices": [[{"instrument": "harp"}]]}, "no instrument 'harp'"),
            ({"voices": [{"pattern": "a"}], "patterns": {"a": [{"pattern": "b"}], "b": {"pattern": "a"}}}, "contains itself"),
            ({"voices": [{"pattern": "p0"}], "patterns": endless}, "entries"),
            ({"voices": ["C4:4"], "loopFrom": 2}, "loopFrom"),
            ({"voices": [slides]}, "different sounds"),
            ({"effects": {"long": {"notes": slides[90]}}}, "resolution"),
            ({"effects": ["boing"]}, "pickup"),
            ({}, "nothing to play"),
        ):
            self.write("s.json", json.dumps(song))
            self.refused("song", "s.json", saying=reason)
