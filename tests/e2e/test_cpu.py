"""The CPU core against VICE: results, flags and cycles of every opcode that it accepts."""

import random
import re

from harness import BASIC_START, BUILD, ROOT, Case

ROWS = re.findall(r"X\(0x(\w\w), (\w+), (\w+),", (ROOT / "packer/cpu/opcodes.h").read_text())
FLOW = {"jsr", "jmp", "rti"}
BRANCHES = {"bpl", "bmi", "bvc", "bvs", "bcc", "bcs", "bne", "beq"}

# Each case runs 256 times with registers, flags and memory from a table of noise, and leaves a
# checksum of everything that it could have changed. $a000-$a1ff is its memory.
DRIVER = """
sums = $b000
        .org $1000
        tsx
        stx caller
        lda #0
        sta number
        sta number+1
        tax
:       sta $a000,x
        sta $a100,x
        sta $0100,x
        inx
        cpx #$c0
        bne :-
:       sta $a000,x
        sta $a100,x
        inx
        bne :-
        ldx #$fd
:       sta $02,x
        dex
        cpx #$ff
        bne :-
        {cases}
        cld
        ldx caller
        txs
        rts
prepare: lda noise+4,y
        sta $40
        sta $a080
        lda noise+5,y
        sta $ff
        lda #$a0
        sta $41
        ldx noise+1,y
        lda noise+6,y
        sta $a080,x
        lda noise+9,y
        ora #$04
        pha
        lda noise+2,y
        pha
        lda noise+7,y
        tay
        pla
        plp
        rts
collect: php
        sei
        cld
        jsr mix
        txa
        jsr mix
        tya
        jsr mix
        pla
        and #$fb
        jsr mix
        tsx
        txa
        jsr mix
        lda $40
        eor $a080
mix:    asl sum
        rol sum+1
        adc sum
        sta sum
        rts
finish: ldx #0
:       lda $a000,x
        eor $a100,x
        jsr mix
        inx
        bne :-
        ldx number
        lda sum
        sta sums,x
        lda sum+1
        sta sums+256,x
        inc number
        rts
caller: .byte 0
number: .word 0
round:  .byte 0
sum:    .word 0
spare:  .byte 0
noise:  .byte {noise}
"""

# CIA 2's timers count the cycles into $b200.
TIMED_CALL = """
        sei
        lda #$7f
        sta $dc0d
        lda $dc0d
        lda #0
        sta $d011
        lda #$35
        sta $01
        ldx #3
:       bit $d011
        bpl :-
:       bit $d011
        bmi :-
        dex
        bne :--
        dex
        txs
        .repeat 4, i
        stx $dd04+i
        .endrepeat
        lda #$51
        sta $dd0f
        lda #$11
        sta $dd0e
        jsr $1000
        ldx #0
        stx $dd0e
        .repeat 4, i
        lda $dd04+i
        eor #$ff
        sta $b200+i
        .endrepeat
        stx $d7ff
        .res $1000 - $0801 - (* - start)
"""


def case_text(opcode, operation, mode):
    """One instruction with operands that stay in the test's memory, whatever X and Y are."""
    byte, mode = f".byte ${opcode}", mode.removesuffix("_w")
    index = {"zpx": "txa", "izx": "txa", "zpy": "tya"}.get(mode)
    patch = ""
    if operation in BRANCHES:
        code = f"{byte}, 1\n inx"
    elif mode == "none":
        code = byte
    elif mode == "imm":
        code, patch = f"{byte}\n@operand: .byte 0", "lda noise+3,y\n sta @operand"
    elif index:
        # The operand makes the sum wrap round to $40.
        source = "noise+1" if index == "txa" else "noise+7"
        code = f"{byte}\n@operand: .byte 0"
        patch = f"lda #$40\n sec\n sbc {source},y\n sta @operand"
    elif mode in ("zp", "izy"):
        code = f"{byte}, $40"
    else:
        code = f"{byte}, $80, $a0"
    if operation in ("txs", "las"):
        code += "\n stx spare\n tsx\n stx $40\n ldx #$80\n txs\n ldx spare"
    return patch, code


def program(rows):
    cases = []
    for number, row in enumerate(rows):
        patch, code = case_text(*row)
        cases.append(f"""case{number}: ldx #$80\n txs\n ldy round\n {patch}\n jsr prepare
            {code}\n jsr collect\n inc round\n beq :+\n jmp case{number}\n: jsr finish""")
    cases.append("""
        lda #>returned\n pha\n lda #<returned\n pha\n lda #$c7\n pha\n rti
        returned: jsr collect
        lda #<wrapped\n sta $a0ff\n lda #>wrapped\n sta $a000\n .byte $6c, $ff, $a0
        wrapped: jsr finish""")
    generator = random.Random(6502)
    noise = ",".join(str(generator.randrange(256)) for _ in range(272))
    return DRIVER.format(cases="\n".join(cases), noise=noise)


class CpuTest(Case):
    def in_vice(self, name, body):
        """Runs `body`, which is at $1000, with no DMA and no interrupts."""
        self.assemble(name, "start:" + BASIC_START + TIMED_CALL + body)
        return self.vice(f"{name}.prg", cycles=80_000_000, ram=True).ram

    def test_every_opcode(self):
        rows = [row for row in ROWS if row[1] not in FLOW]
        self.assertEqual(len(ROWS), 235)
        source = program(rows)
        self.assemble("core", source, at=0x1000)
        cycles, memory = self.tool(BUILD / "tests/bench_cpu", "core.prg").stdout.split()
        core = bytes.fromhex(memory)

        vice = self.in_vice("vice", source)
        for number, row in enumerate([*rows, "rti and jmp"]):
            sums = slice(0xB000 + number, 0xB200, 256)
            self.assertEqual(core[sums], vice[sums], row)
        self.assertGreater(len({core[0xB000 + n : 0xB200 : 256] for n in range(len(rows))}), 200)

        def timer(ram):
            return int.from_bytes(ram[0xB200:0xB204], "little")

        overhead = timer(self.in_vice("empty", "rts")) - 6
        self.assertEqual(int(cycles), timer(vice) - overhead)
