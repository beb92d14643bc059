; The character on a key, for entering names.
; Cycles: 14

.include "cp_input.inc"

.code

; cp_key_character: A = a CP_KEY_. Returns its PETSCII code without shift, or 0 if it prints
; nothing. Clobbers Y.
cp_key_character:
        tay
        bmi @none
        lda characters,y
        rts
@none:  lda #0
        rts

.rodata
characters:
        .byte 0, 0, 0, 0, 0, 0, 0, 0
        .byte "3WA4ZSE", 0
        .byte "5RD6CFTX"
        .byte "7YG8BHUV"
        .byte "9IJ0MKON"
        .byte "+PL-.:@,"
        .byte $5c, "*;", 0, 0, "=^/"
        .byte "1_", 0, "2 ", 0, "Q", 0
