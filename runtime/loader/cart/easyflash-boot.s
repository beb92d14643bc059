; An EasyFlash's start in Ultimax mode, which shows this code at $8000 just as 16K mode does.

        .include "hardware.inc"
        .include "loader/kernal.inc"

        .export cp_easyflash_reset
        .import cp_cart_cold_start

EASYFLASH_MODE  = $de02
MODE_OFF        = 4
MODE_16K        = 7
KEY_ROW         = $7f
BOOT_KEYS       = $e0           ; RUN/STOP, Q and Commodore

        .code
cp_easyflash_reset:
        sei
        cld
        ldx #$ff
        txs
        lda #8
        sta VIC_CONTROL_X
:       sta STACK,x             ; gives the RAM time to wake up
        dex
        bne :-
        lda #KEY_ROW
        sta CIA1_PORT_A
        stx CIA1_DIRECTION_B
        dex
        stx CIA1_DIRECTION_A
        lda CIA1_PORT_B
        inx
        stx CIA1_DIRECTION_A
        stx CIA1_PORT_A
        and #BOOT_KEYS
        cmp #BOOT_KEYS
        bne @to_basic
        lda #MODE_16K
        sta EASYFLASH_MODE
        jmp cp_cart_cold_start

@to_basic:
        ldx #switch_off_end - switch_off - 1
:       lda switch_off,x
        sta STACK,x
        dex
        bpl :-
        jmp STACK

switch_off:
        lda #MODE_OFF
        sta EASYFLASH_MODE
        jmp (RESET_VECTOR)
switch_off_end:
