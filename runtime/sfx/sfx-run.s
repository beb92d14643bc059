; Starts an unpacked BASIC program, as RUN does.

        .import sfx_end
        .export sfx_done

PROGRAM_END = $2d
CLEAR       = $a659
INTERPRET   = $a7ae

        .segment "STARTUP"
sfx_done:
        lda #<sfx_end
        sta PROGRAM_END
        lda #>sfx_end
        sta PROGRAM_END+1
        jsr CLEAR
        jmp INTERPRET
