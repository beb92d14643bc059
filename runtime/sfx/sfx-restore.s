; Gives the unpacked program $01 and the interrupts as RUN has them, in fewer bytes than sfx-state.

        .include "hardware.inc"

        .segment "STARTUP"
        dec CPU_PORT
        cli
