; Sets $01 and the interrupt flag for the unpacked program.

        .include "hardware.inc"
        .import sfx_port, sfx_interrupts

SEI_OPCODE = $78
SEI_TO_CLI = $20

        .segment "STARTUP"
        lda #<sfx_port
        sta CPU_PORT
        .byte <(SEI_OPCODE - SEI_TO_CLI * sfx_interrupts)
