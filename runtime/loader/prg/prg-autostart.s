; The head of a program that starts on LOAD. It loads over the stack, so that the KERNAL's LOAD
; returns into it, and over the KERNAL's variables with values that let the loading go on.
; Import: cp_start. The rest of the program follows this module.

        .include "hardware.inc"
        .include "loader/kernal.inc"

        .export cp_autostart_clear_screen
        .import cp_start

FIRST           = $01f8         ; LOAD's return address, with Commodore's KERNAL
RETURN_BYTE     = $02           ; $0202 + 1, wherever in the stack that address lies
OPEN_ROMS_STORE = $e7b8         ; what Open ROMs (2021) has there while it stores each byte
VIDEO_STANDARD  = $02a6
SCREEN          = $0400
SCREEN_PART     = 250
SPACE           = $20
PAL_ONLY_LINE   = $20           ; plus 256

.macro at address
        .res address - FIRST - (* - first), 0
.endmacro

        .code
first:  .byte RETURN_BYTE, RETURN_BYTE
        .addr OPEN_ROMS_STORE
        .res $0203 - FIRST - (* - first), RETURN_BYTE
        sei
        ldx #$ff
        txs
        jsr RESTOR              ; this KERNAL's own vectors
:       lda VIC_RASTER          ; the frame's last line tells PAL from NTSC
:       cmp VIC_RASTER
        beq :-
        bmi :--
        cmp #PAL_ONLY_LINE
        rol VIDEO_STANDARD
        jmp rest

; The program has also loaded over the screen.
cp_autostart_clear_screen:
        ldx #SCREEN_PART
        lda #SPACE
:       .repeat 4, part
        sta SCREEN - 1 + part * SCREEN_PART,x
        .endrepeat
        dex
        bne :-
        jmp cp_start

; Open ROMs would print the end address into the bytes that have just loaded over the screen.
print_nothing:
        clc
        rts

        at $0281
        .word $0800, $a000      ; the bottom and top of memory
        .byte 0, 14, 14, >SCREEN, 10, 0, 4, 10, 0, 0 ; text colours, screen and keyboard
        .addr $eb48             ; decodes a key

        at $0300
        .addr $e38b, $a483, $a57c, $a71a, $a7e4, $ae86 ; BASIC's vectors
        at KERNAL_IRQ_VECTOR
        .addr $ea31, $fe66, $fe47, $f34a, $f291, $f20e, $f250, $f333
        .addr $f157, print_nothing, $f6ed, $f13e, $f32f, $fe66, $f4a5, $f5ed
rest:
        .assert first = FIRST, lderror, "the autostart must load at its place in the stack"
