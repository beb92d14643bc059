; Says DISK ERROR, for a boot that fails when anything but the stack page may be overwritten.

        .include "hardware.inc"

SCREEN  = $0400
WHITE   = 1

        .code
        ldx #text_end - text - 1
:       lda text,x
        and #$3f
        sta SCREEN,x
        lda #WHITE
        sta COLOR_RAM,x
        dex
        bpl :-
        bmi *

text:   .byte "DISK ERROR "
text_end:
