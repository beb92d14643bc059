; The fastloader's half in the C64, as the loader core's medium. With ONCE set it serves a single
; load, and then hands the drive back to its DOS.

        .include "hardware.inc"
        .include "loader/loader.inc"
        .include "protocol.inc"

        .export cp_medium_seek, cp_medium_next, cp_medium_leave
        .export cp_fast_command, cp_fast_send, cp_fast_ask := ask
        .export cp_fast_reads_2 := second_pair, cp_fast_reads_3 := third_pair
        .export cp_fast_reads_4 := fourth_pair
        .import cp_buffer, cp_fail
        .importzp cp_src

buffer  = cp_buffer
piece   = cp_src
atn_lines = cp_src + 1

        medium_segment
cp_medium_seek:
        ldy #COMMAND_LOAD
        jsr cp_fast_command
cp_medium_next:
        jsr ask
        ldx #>buffer
        stx cp_src + 1
        bvc done
        cmp #CP_ERROR_END
        bne :+
        lda #CP_ERROR_READ      ; a file that ends early
:       jmp cp_fail

; cp_fast_command: send the command Y with the argument A/X.
; Clobbers: A, X
; Cycles:   about 1,000, once the drive listens
cp_fast_command:
        stx high + 1
        pha
        php
        sei
        lda CIA2_PORT_A         ; the game may have left more than its VIC bank there
        and #3
        sta CIA2_PORT_A
        plp
        tya
        jsr cp_fast_send
        pla
        jsr cp_fast_send
high:   lda #0
; cp_fast_send: send the byte A, as the state of CLK at eight pulses of ATN.
; Clobbers: A, X
cp_fast_send:
        ldx #LINES_ATN_CLK
        jsr handshake
        sec
        ror
@bit:   ldx #LINES_IDLE
        bcc :+
        ldx #LINES_CLK
:       stx CIA2_DIRECTION_A
        pha
        lda #LINES_ATN
        jsr done                ; time for the drive to store the last bit
        sax CIA2_DIRECTION_A
        pla
        lsr
        bne @bit
        ldx #LINES_IDLE
        stx CIA2_DIRECTION_A
done:   rts

.if ONCE
cp_medium_leave:
        ldy #COMMAND_QUIT
        jsr cp_fast_command
:       dex
        bne :-
:       bit CIA2_PORT_A
        bpl :-
        rts
.else
cp_medium_leave:
        rts
.endif

        .include "receive.inc"
