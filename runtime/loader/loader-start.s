; Loads what is in memory at the start, and starts the game. It runs outside the loader's range,
; mostly at the stack's far end, with the loader installed and the KERNAL set up.
; Import: cp_start_id, cp_start_address, cp_start_port, cp_start_flags, cp_start_failed.

        .include "hardware.inc"
        .include "loader/loader.inc"

        .export cp_start
        .import cp_enter_call, cp_defer_nmi
        .import cp_start_id, cp_start_address, cp_start_port, cp_start_flags, cp_start_failed

        .code
cp_start:
        sei
        lda #PORT_KERNAL
        sta CPU_PORT
        lda #<cp_defer_nmi      ; for a game that leaves this vector to the KERNAL's ROM
        sta NMI_VECTOR
        lda #>cp_defer_nmi
        sta NMI_VECTOR + 1
        lda #<cp_start_id
        ldx #>cp_start_id
        ldy #CP_CALL_BOOT
        jsr cp_enter_call
        bcc :+
        jmp cp_start_failed
:       lda #<cp_start_port
        sta CPU_PORT
        lda #<cp_start_flags
        pha
        plp
        jsr cp_start_address
        lda #PORT_BASIC
        sta CPU_PORT
        cli
        rts
