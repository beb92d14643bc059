"""The raster interrupt dispatcher and the 50 Hz tick, in VICE."""

from harness import BASIC_START, VIDEO, Case

FRAMES = 60
LAST_LINE = {"pal": 311, "ntsc": 262}
LATENCY = 5  # lines from an entry's line to its handler, with a bad line between

# Handlers log their number and the line that they ran on.
PROGRAM = """
.include "cp_raster.inc"
LOG = $4000
log = $fb
ticks = $3000
jiffies = $3001
        lda #<LOG
        sta log
        lda #>LOG
        sta log + 1
        lda #0
        sta ticks
        sta $a2
        lda #<table
        ldx #>table
        jsr {install}
@frame: jsr cp_raster_wait
        lda cp_video_ticked
        clc
        adc ticks
        sta ticks
        lda cp_raster_frames
        cmp #{frames}
        bne @frame
        lda $a2
        sta jiffies
        jsr cp_raster_remove
        lda $a2
@clock: cmp $a2
        beq @clock
        lda cp_video_ntsc
        sta $d7ff

record: ldy #0
        sta (log),y
@read:  lda $d012
        ldy $d011
        cmp $d012
        bne @read
        pha
        tya
        ldy #2
        sta (log),y
        pla
        dey
        sta (log),y
        lda log
        clc
        adc #4
        sta log
        bcc :+
        inc log + 1
:       rts
.repeat 8, n
.ident(.sprintf("plain%d", n)):
        lda #n
        jmp record
.endrepeat
writes_d011:
        lda #$1b
        sta $d011
        jmp plain1
slow:   jsr plain1
        cli
        ldx #0
:       jsr @burn
        dex
        bne :-
        sei
        jmp plain3
@burn:  rts
hog:    jsr plain1
        ldx #0
:       dex
        bne :-
        rts

; A chain of raw handlers on the lines in guest_lines, each logged as 7.
start_guest:
        jsr plain0
        lda #<guest
        sta cp_raster_guest_vector
        lda #>guest
        sta cp_raster_guest_vector + 1
        ldy #0
next_guest:
        sty guest_index
        lda guest_lines,y
        jmp cp_raster_guest
guest:  pha
        tya
        pha
        jsr plain7
        ldy guest_index
        iny
        jsr next_guest
        pla
        tay
        pla
        rti
guest_index: .res 1
guest_lines: .byte 60, 99, 130, 246, 0
table:  .word {table}, CP_RASTER_END
"""


class Raster(Case):
    def dispatch(self, table, per_frame, video, install="cp_raster_install"):
        """Returns the RAM, and each frame's (handler, line) pairs."""
        source = PROGRAM.format(install=install, frames=FRAMES, table=table)
        self.assemble("raster", BASIC_START + source)
        run = self.vice("raster.prg", video=video, ram=True, status=int(video == "ntsc"))
        log = run.ram[0x4000:]
        calls = [(log[i], log[i + 1] + (log[i + 2] >> 7 << 8))
                 for i in range(0, 4 * per_frame * (FRAMES - 1), 4)]
        return run.ram, [calls[i:i + per_frame] for i in range(0, len(calls), per_frame)]

    def assert_calls(self, frames, expected, video):
        """`expected` holds (handler, line, most lines late)."""
        for frame in frames:
            self.assertEqual([number for number, _ in frame], [entry[0] for entry in expected])
            for (_, line), (_, wanted, slack) in zip(frame, expected):
                self.assertLessEqual((line - wanted) % (LAST_LINE[video] + 1), slack, frame)

    def test_entries_run_in_line_order_and_tick_at_50_hz(self):
        table = "200, writes_d011, 20, plain0, 300, plain2, 100, plain3, 100, plain4, 101, plain5"
        for video in VIDEO:
            for install in ("cp_raster_install", "cp_raster_install_kernal"):
                ram, frames = self.dispatch(table, 6, video, install)
                self.assert_calls(frames, [
                    (0, 20, LATENCY), (3, 100, 8), (4, 100, 16), (5, 101, 22), (1, 200, LATENCY),
                    (2, min(300, LAST_LINE[video]), LATENCY)], video)
                self.assertEqual(ram[0x3000], 60 if video == "pal" else 50)
                self.assertEqual(ram[0x3001], 0)

    def test_a_single_entry_with_the_kernal_chained(self):
        ram, frames = self.dispatch("251, plain1", 1, "pal", "cp_raster_install_chained")
        self.assert_calls(frames, [(1, 251, 30)], "pal")
        self.assertGreater(ram[0x3001], FRAMES - 5)

    def test_a_handler_may_let_later_ones_in(self):
        for video in VIDEO:
            _, frames = self.dispatch("30, slow, 60, plain2, 250, plain4", 4, video)
            self.assert_calls(frames, [(1, 30, LATENCY), (2, 60, LATENCY), (3, 100, 30),
                                       (4, 250, LATENCY)], video)

    def test_entries_that_are_held_up_past_the_end_of_the_frame_run_at_once(self):
        for video in VIDEO:
            for line in (LAST_LINE[video] - 11, LAST_LINE[video] - 20):
                table = f"100, plain0, {line}, hog, {line}, plain2, {line + 9}, plain3"
                _, frames = self.dispatch(table, 4, video)
                self.assert_calls(frames, [(0, 100, LATENCY), (1, line, LATENCY), (2, line, 34),
                                           (3, line + 9, 34)], video)

    def test_a_guest_chain_interleaves_with_the_table(self):
        for video in VIDEO:
            _, frames = self.dispatch("100, plain1, 249, start_guest", 6, video)
            calls = sum(frames, [])[2:-4]
            self.assert_calls([calls[i:i + 6] for i in range(0, len(calls), 6)], [
                (7, 60, 2), (7, 99, 3), (1, 100, 13), (7, 130, 2), (7, 246, 2), (0, 249, 12)
            ], video)
