; Shows and hides the cartridge for a loader that only boots, with interrupts off.

        .include "hardware.inc"
        .include "switch.inc"

        .export cp_rom_show, cp_rom_hide

        .zeropage
cp_rom_bank:
        .res 1

        .code
cp_rom_show:
        cart_on
        rts

cp_rom_hide:
        lda #PORT_IO
        sta CPU_PORT
        cart_off
        rts
