; What the viewer does with a list that has nothing to show: a blue screen.

        .include "hardware.inc"
        .export view_start

view_start:
        lda #6
        sta VIC_BORDER
:       bne :-
