; Maps the entries that stay unpacked in ROM.
; Import: cp_cart_first_rom_bank.

        .include "hardware.inc"

        .export cp_map_bank, cp_unmap_bank := cp_rom_leave
        .import cp_guard_on, cp_rom_show, cp_rom_leave, cp_cart_first_rom_bank
        .importzp cp_rom_bank, cp_call

        .code
cp_map_bank:
        pha
        jsr cp_guard_on
        pla
        clc
        adc #<cp_cart_first_rom_bank
        sta cp_rom_bank
        jsr cp_rom_show
        lda #PORT_BASIC
        sta CPU_PORT
        sta cp_call             ; closes an open entry, whose bank is lost
        clc
        rts
