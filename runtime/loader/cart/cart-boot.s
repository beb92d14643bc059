; The cold start of every cartridge type, at the start of bank 0.
; Import: cp_cart_copies, what to copy to RAM: rows of source, destination and size, ended by a
; source of 0; cp_cart_setup, a routine to call after the first row, or 0; cp_start, where to go last;
; cp_cart_uses_drive, 1 or 0.

        .include "hardware.inc"
        .include "loader/kernal.inc"

        .export cp_cart_cold_start
        .import cp_cart_copies, cp_start, cp_cart_setup, cp_cart_uses_drive, cp_directory
        .import cp_cart_names, cp_cart_names_size, cp_cart_first_rom_bank, cp_cart_save_bank

TAPE_BUFFER     = $b2
MEMORY_BOTTOM   = $0281
MEMORY_TOP      = $0283
SCREEN_PAGE     = $0288
SID_REGISTERS   = 25
ROW_SIZE        = 6
DRIVE_RESET_ROUNDS = 4          ; of nearly a second

source          = $57           ; BASIC's scratch bytes
destination     = source + 2
size            = source + 4

        .segment "STARTUP"
        .addr cp_cart_cold_start, restore_key
        .byte $c3, $c2, $cd, "80"
        .byte "c64pack", 1      ; the image's format
        .addr cp_directory
        .word .loword(cp_cart_names)
        .byte ^cp_cart_names
        .word cp_cart_names_size
        .byte <cp_cart_first_rom_bank, <cp_cart_save_bank

        .code
; The KERNAL comes here on RESTORE while a cartridge that cannot hide is visible.
restore_key:
        pla
        tay
        pla
        tax
        pla
        rti

cp_cart_cold_start:
        sei
        cld
        ldx #$ff
        txs
        lda #PORT_BASIC
        sta CPU_PORT
        lda #$2f
        sta CPU_PORT_DIRECTION
        lda #8
        sta VIC_CONTROL_X       ; starts the refresh of RAM
        jsr IOINIT
        lda CIA2_INTERRUPT      ; a menu may have left an NMI standing

        lda #0                  ; what the KERNAL's slow memory test leaves
        tax
:       sta a:$02,x
        sta $0200,x
        sta $0300,x
        inx
        bne :-
        ldx #SID_REGISTERS - 1
:       sta SID,x
        dex
        bpl :-
        lda #<$033c
        sta TAPE_BUFFER
        lda #>$033c
        sta TAPE_BUFFER + 1
        lda #>$a000
        sta MEMORY_TOP + 1
        lda #>$0400
        sta SCREEN_PAGE
        lda #8
        sta MEMORY_BOTTOM + 1
        sta DEVICE
        jsr RESTOR
        jsr CINT
        sei

        lda #<cp_cart_uses_drive
        beq @copy
        ldx #DRIVE_RESET_ROUNDS ; a drive that is still testing itself holds the bus's DATA line,
@wait:  bit CIA2_PORT_A         ; and the KERNAL would hang on it
        bmi @copy
        dec size
        bne @wait
        dey
        bne @wait
        dex
        bne @wait
@copy:

        ldx #0
@row:   cpx #ROW_SIZE
        bne :+
        lda #>cp_cart_setup
        beq :+
        jsr cp_cart_setup
        ldx #ROW_SIZE
:       ldy #0
:       lda cp_cart_copies,x
        sta source,y
        inx
        iny
        cpy #ROW_SIZE
        bne :-
        lda source + 1
        beq @start
        ldy #0
@byte:  cpy size
        bne :+
        lda size + 1
        beq @row
:       lda (source),y
        sta (destination),y
        iny
        bne @byte
        inc source + 1
        inc destination + 1
        dec size + 1
        bpl @byte               ; always

@start: jmp cp_start
