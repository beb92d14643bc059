; Finds the only load of a program that has no directory: it starts the first span.

        .include "hardware.inc"

        .export cp_medium_seek
        .import cp_prg_go_to, cp_prg_spans

        .code
cp_medium_seek:
        dec CPU_PORT
        ldx #0
        lda cp_prg_spans
        ldy cp_prg_spans + 1
        jmp cp_prg_go_to
