; How easyflash-save.s reads and writes the pages of its sectors, through cp_buffer.

; These read a save's head. After the last one, C is set and the source's page is the first free
; one, or 0 if there is none.
first_save:
        lda #1
        bne go_to_save
next_save:
        lda cp_buffer + Save::pages
        beq @full
        clc
        adc page + FROM
        bcc go_to_save
@full:  lda #0
        sta page + FROM
        sec
        rts
go_to_save:
        sta page + FROM
read_save:
        ldy #.sizeof(Save)
        skip_two
read_page:
        ldy #0
        ldx #FROM
        jsr map
:       dey
        lda (cp_src),y
        sta cp_buffer,y
        tya
        bne :-
        jsr cp_rom_hide
        lda cp_buffer + Save::pages
        cmp #BLANK
        rts

; Shows the source's or the target's page at cp_src. Keeps Y.
map_target:
        ldx #TO
map:    lda #0
        sta cp_src
        lda page,x
        and #$1f
        ora #$80
        sta cp_src + 1
        lda page,x
        .repeat 5
        lsr
        .endrepeat
        ora bank,x
        jmp cp_cart_show_bank

write_and_go_on:
        jsr write_page
        inc page + TO
        beq no_room
        rts

; Writes the buffer's bytes that are not blank to the target's page, in order. Returns with Y = 0.
write_page:
        jsr map_target
@byte:  ldx cp_src
        lda cp_buffer,x
        cmp #BLANK
        beq @next
        jsr hold_interrupts
        lda cp_buffer,x
        ldy cp_src + 1
        jsr DRIVER_WRITE
        jsr finish_driver_call
        ldy #0
        ldx cp_src
        lda cp_buffer,x
        cmp (cp_src),y
        bne failed
@next:  inc cp_src
        bne @byte
        ldy #0
        jmp cp_rom_hide

; A handler would switch banks under the driver. Keeps X, and returns with A = the bank.
hold_interrupts:
        php
        pla
        and #<~FLAG_C
        sta flags
        sei
        lda #NMI_DEFERRING
        sta cp_nmi_state
        lda cp_rom_bank
        jmp DRIVER_SET_BANK

finish_driver_call:
        lda #0
flags   = * - 1
        adc #0
        pha
        jsr cp_deliver_nmi
        plp
        bcc :+
failed: jsr cp_rom_hide
no_room:
        jsr restore_decoders
        lda #CP_ERROR_WRITE
        jmp cp_fail
:       rts
