; Reads loads from a cartridge, a page at a time. They run on from bank to bank.
; Import: cp_cart_end, the page after a bank's last; cp_cart_first_end, that for bank 0.

        .include "hardware.inc"
        .include "loader/loader.inc"

        .export cp_medium_seek, cp_medium_next, cp_medium_leave, cp_cart_show_bank
        .import cp_buffer, cp_fail, cp_rom_show, cp_rom_hide, cp_directory_find
        .import cp_cart_end, cp_cart_first_end
        .importzp cp_src, cp_rom_bank

ROM_START       = $8000

        .code
cp_medium_seek:
        lda #0
        jsr cp_cart_show_bank
        jsr cp_directory_find   ; in bank 0
        jsr cp_rom_hide
        lda #CP_ERROR_ID
        cpx #NO_BANK
        beq fail
        txa
        jsr cp_cart_show_bank
        ldy #2
:       lda (cp_src),y
        pha
        dey
        bpl :-
        jsr cp_rom_hide
        pla
        sta cp_src
        pla
        tax
        pla
        bpl fetch               ; always
fail:   jmp cp_fail

cp_medium_next:
        lda #0
        sta cp_src
        ldx lower_half + 2
        inx
        lda cp_rom_bank
        bne :+
        cpx #<cp_cart_first_end
        bcs @next_bank
:       cpx #<cp_cart_end
        bcc fetch
@next_bank:
        adc #0
        ldx #>ROM_START

; Copies page X of bank A to the buffer.
fetch:  stx lower_half + 2
        stx upper_half + 2
        jsr cp_cart_show_bank
        ldy #$7f
lower_half:
        lda ROM_START,y
        sta cp_buffer,y
upper_half:
        lda ROM_START + $80,y
        sta cp_buffer + $80,y
        dey
        bpl lower_half
        lda #>cp_buffer
        sta cp_src + 1
        jmp cp_rom_hide

; cp_cart_show_bank: make bank A readable until cp_rom_hide. Keeps X and Y.
cp_cart_show_bank:
        sta cp_rom_bank
        jsr cp_rom_show
        lda #PORT_BASIC
        sta CPU_PORT
cp_medium_leave:
        rts
