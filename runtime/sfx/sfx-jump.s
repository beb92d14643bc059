; Starts the unpacked program.

        .import sfx_start
        .export sfx_done

        .segment "STARTUP"
sfx_done:
        jmp sfx_start
