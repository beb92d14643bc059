; Switches any cartridge type on and off. A register that a type lacks is given as an unused one
; of the VIC-II.
; Import: cp_cart_bank_register; cp_cart_bank_in_address, 1 if the address selects the bank;
; cp_cart_on_register and cp_cart_on_value; cp_cart_off_register and cp_cart_off_value.

        .import cp_cart_bank_register, cp_cart_bank_in_address
        .import cp_cart_on_register, cp_cart_on_value, cp_cart_off_register, cp_cart_off_value
        .globalzp cp_rom_bank

.macro cart_on
        .local select
        lda cp_rom_bank
        sta cp_cart_bank_in_address * (select + 1) + (1 - cp_cart_bank_in_address) * cp_cart_bank_register
select: sta cp_cart_bank_register
        lda #<cp_cart_on_value
        sta cp_cart_on_register
.endmacro

.macro cart_off
        lda #<cp_cart_off_value
        sta cp_cart_off_register
.endmacro
