; Goes on in the stack's page, from a main area that the program's $01 may hide. What follows
; runs at any address.

        .include "hardware.inc"
        .export sfx_hop_distance

LONGEST_ENDING = 40

        .segment "STARTUP"
        ldx #LONGEST_ENDING
:       lda ending-1,x
        sta a:STACK-1,x
        dex
        bne :-
        jmp STACK
ending:
sfx_hop_distance = ending - STACK
