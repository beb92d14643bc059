; Starts an unpacked BASIC program, by typing RUN at the prompt. Unlike the routines behind RUN,
; that works with every BASIC ROM.

        .import sfx_end
        .export sfx_done

PROGRAM_END = $2d
KEY_COUNT   = $c6
KEYS        = $0277
WARM_START  = $a002
RETURN      = 13

        .segment "STARTUP"
sfx_done:
        lda #<sfx_end
        sta PROGRAM_END
        lda #>sfx_end
        sta PROGRAM_END+1
.repeat 3, i
        lda #.strat("RUN", i)
        sta KEYS+i
.endrepeat
        lda #RETURN
        sta KEYS+3
        lda #4
        sta KEY_COUNT
        jmp (WARM_START)
