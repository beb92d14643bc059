; Sets $01 and the interrupt flag for the unpacked program.

        .include "hardware.inc"
        .include "opcodes.inc"
        .import sfx_port, sfx_interrupts

        .segment "STARTUP"
        lda #<sfx_port
        sta CPU_PORT
        .byte <(OPCODE_SEI + (OPCODE_CLI - OPCODE_SEI) * sfx_interrupts)
