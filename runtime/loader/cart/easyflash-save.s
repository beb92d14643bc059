; Saves in an EasyFlash's low chip. Two sectors take turns. A save is appended to the current one,
; and counts once it is marked whole. When that sector is full, the other is erased, gets the saves
; that still count, and is marked current last. docs/image-formats.md has the layout.
; While it writes, the flash driver takes the place of the decoders, which follow this module.
; Import: cp_cart_save_bank, the first of the sectors' sixteen banks; cp_cart_loader, where bank 0
; has what is at cp_operations.

        .include "hardware.inc"
        .include "loader/loader.inc"

        .export cp_op_save, cp_flash_driver, cp_flash_setup := cp_flash_driver + DRIVER_INIT
        .import cp_byte, cp_fail, cp_buffer, cp_operations, cp_cart_save_bank, cp_cart_loader
        .import cp_cart_show_bank, cp_rom_hide, cp_deliver_nmi
        .importzp cp_src, cp_dst, cp_call, cp_rom_bank, cp_nmi_state

DRIVER_IN_ROM   = $b800
DRIVER_PAGES    = 3
DECODERS_IN_ROM = cp_flash_driver - cp_operations + cp_cart_loader
DRIVER_INIT     = 20
DRIVER_WRITE    = $df80
DRIVER_ERASE    = $df83
DRIVER_SET_BANK = $df86
SECTOR_BANKS    = 8
OTHER_SECTOR    = <(cp_cart_save_bank ^ (cp_cart_save_bank + SECTOR_BANKS))
BLANK           = $ff
FLAG_C          = $01
SECTOR_MARK     = $43

.struct Sector
        generation      .byte
        inverse         .byte
        mark            .byte
.endstruct

.struct Save
        pages           .byte
        whole           .byte   ; these two are blank, then 0
        replaced        .byte
        size            .word
        key             .dword
.endstruct

FROM            = 0
TO              = 1

        .code
cp_op_save:
        ldx #Save::size
:       jsr cp_byte
        sta wanted,x
        inx
        cpx #.sizeof(Save)
        bne :-
        jsr cp_byte
        sta wanted + Save::pages
        inc CPU_PORT
        jsr choose_sector

        lda #0
        sta found
        jsr first_save
        bcs @scanned
@scan:  jsr is_wanted
        bne :+
        lda page + FROM
        sta found
:       jsr next_save
        bcc @scan
@scanned:
        lda cp_call
        cmp #CP_CALL_SAVE
        beq save

        lda #CP_ERROR_NO_SAVE
        ldx found
        beq fail
        stx page + FROM
        ldy #.sizeof(Save)
@restore:
        tya
        pha
        jsr read_page
        pla
        tay
        clc
        jsr transfer
        inc page + FROM
        bcc @restore
        rts

fail:   jmp cp_fail

save:   lda #<DRIVER_IN_ROM
        ldx #>DRIVER_IN_ROM
        jsr fill_driver_place
        jsr write_save
restore_decoders:
        lda #<DECODERS_IN_ROM
        ldx #>DECODERS_IN_ROM
fill_driver_place:
        sta cp_src
        stx cp_src + 1
        lda #0
        tay
        jsr cp_cart_show_bank
        ldx #>cp_flash_driver
@page:  stx @store + 2
:       lda (cp_src),y
@store: sta cp_flash_driver,y
        iny
        bne :-
        inc cp_src + 1
        inx
        cpx #>(cp_flash_driver + DRIVER_PAGES * $100)
        bne @page
        jmp cp_rom_hide

write_save:
        lda page + FROM
        beq compact
        sta page + TO
        clc
        adc wanted + Save::pages
        bcs compact
        jsr append
        ldy #Save::replaced
        lda found
        bne clear_byte
        rts

; Clears the byte Y of the page A.
clear_byte:
        sta page + TO
        jsr blank_buffer
        lda #0
        sta cp_buffer,y
        jmp write_page

compact:
        lda bank + TO
        eor #OTHER_SECTOR
        sta bank + TO
        lda #0
        sta page + TO
        jsr map_target
        jsr hold_interrupts
        ldy cp_src + 1
        jsr DRIVER_ERASE
        jsr finish_driver_call
        jsr cp_rom_hide
        inc page + TO
        jsr first_save
        bcs @copied
@save:  jsr is_wanted
        beq @skip
        lda cp_buffer + Save::whole
        bne @skip
        lda cp_buffer + Save::replaced
        beq @skip
        lda cp_buffer + Save::pages
        sta left
:       jsr read_page
        jsr write_and_go_on
        inc page + FROM
        dec left
        bne :-
        jsr read_save
        bcc @save
        bcs @copied
@skip:  jsr next_save
        bcc @save
@copied:
        jsr append
        jsr blank_buffer
        stx page + TO
        ldx generation
        inx
        stx cp_buffer + Sector::generation
        txa
        eor #$ff
        sta cp_buffer + Sector::inverse
        lda #SECTOR_MARK
        sta cp_buffer + Sector::mark
        jmp write_page

; Returns with X = 0, and keeps Y.
blank_buffer:
        lda #BLANK
        ldx #0
:       sta cp_buffer,x
        inx
        bne :-
        rts

; Writes the wanted save from the target's page on, and marks it whole.
append: lda page + TO
        pha
        jsr blank_buffer
        ldy #0
:       lda wanted,y
        sta cp_buffer,y
        iny
        cpy #.sizeof(Save)
        bne :-
@page:  sec
        jsr transfer
        php
        jsr write_and_go_on
        jsr blank_buffer
        plp
        bcc @page
        pla
        ldy #Save::whole
        jmp clear_byte

; Copies between the buffer, from Y on, and the save's range: to the buffer if C is set.
; Returns with C set once the range is done, else with Y = 0.
transfer:
        dec CPU_PORT
@byte:  ldx #0
        bcs :+
        lda cp_buffer,y
        sta (cp_dst,x)
:       lda (cp_dst,x)
        sta cp_buffer,y
        inc cp_dst
        bne :+
        inc cp_dst + 1
:       lda wanted + Save::size
        bne :+
        dec wanted + Save::size + 1
:       dec wanted + Save::size
        bne :+
        lda wanted + Save::size + 1
        beq @all
:       iny
        bne @byte
        inc CPU_PORT
        clc
        rts
@all:   inc CPU_PORT
        sec
        rts

; Sets both banks and `generation` to those of the current sector. One of the two is always valid.
choose_sector:
        lda #<cp_cart_save_bank
        jsr read_sector
        php
        stx generation
        jsr read_other_sector
        bne @first_only
        plp
        bne @chosen
        dex
        cpx generation
        bne @first
        inx
        bcs @chosen             ; always
@first_only:
        plp
@first: jsr read_other_sector
@chosen:
        stx generation
        rts

read_other_sector:
        lda bank + FROM
        eor #OTHER_SECTOR
; Returns with X = its generation, and Z set if it is valid.
read_sector:
        sta bank + FROM
        sta bank + TO
        lda #0
        sta page + FROM
        jsr read_save
        lax cp_buffer + Sector::generation
        eor cp_buffer + Sector::inverse
        cmp #$ff
        bne :+
        lda cp_buffer + Sector::mark
        cmp #SECTOR_MARK
:       rts

; Z is set if the buffer starts a whole save with the wanted size and key.
is_wanted:
        ldx #.sizeof(Save) - 1
:       lda cp_buffer,x
        cmp wanted,x
        bne :+
        dex
        cpx #Save::size
        bcs :-
        lda cp_buffer + Save::whole
:       rts

        .include "easyflash-pages.inc"

wanted: .byte 0, BLANK, BLANK
        .res .sizeof(Save) - Save::size

bank:           .res 2
page:           .res 2
found:          .res 1
generation:     .res 1
left:           .res 1
cp_flash_driver:
        .export cp_flash_driver_end := * + DRIVER_PAGES * $100
