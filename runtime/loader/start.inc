; Starts the game, with LOADS set after loading what is in memory at the start. It runs outside the
; loader's range, mostly at the stack's far end, with the KERNAL set up.
; Import: cp_start_address, cp_start_port, cp_start_flags; and for LOADS cp_start_id,
; cp_start_failed and cp_start_setup, a routine that the loader needs called once, or 0.

        .include "hardware.inc"
        .include "loader/kernal.inc"
        .include "loader/loader.inc"

        .export cp_start, cp_start_and_reset
        .import cp_start_address, cp_start_port, cp_start_flags

        .code
cp_start:
        sei
.if LOADS
        .import cp_enter_call, cp_defer_nmi, cp_start_id, cp_start_failed, cp_start_setup

        lda #PORT_KERNAL
        sta CPU_PORT
        lda DEVICE              ; an emulator may have put the program in memory without LOAD
        cmp #FIRST_DRIVE
        bcs :+
        lda #FIRST_DRIVE
        sta DEVICE
:       jsr cp_start_setup + (cp_start_setup = 0) * done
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
:
.endif
        lda #<cp_start_port
        sta CPU_PORT
        lda #<cp_start_flags
        pha
        plp
        jsr cp_start_address
        lda #PORT_BASIC
        sta CPU_PORT
        cli
done:   rts

; For a boot that has no BASIC to go back to.
cp_start_and_reset:
        jsr cp_start
        jmp (RESET_VECTOR)
