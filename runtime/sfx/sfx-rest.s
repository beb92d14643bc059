; Stores the few bytes of a program that its stream had to leave out to stay ahead of the output.

        .import sfx_rest, sfx_rest_size, sfx_rest_to

        .segment "STARTUP"
        ldx #<sfx_rest_size
:       lda sfx_rest-1,x
        sta sfx_rest_to-1,x
        dex
        bne :-
