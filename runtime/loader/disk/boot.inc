; The boot file. It fetches the installer, with the fastloader if TRY_FAST is set and the drive
; can run it, else with the KERNAL.
; Import: cp_disk_installer, a page's start after the boot file and one more page.

        .include "hardware.inc"
        .include "loader/loader.inc"
        .include "loader/kernal.inc"
        .include "protocol.inc"

        .import cp_disk_installer

        .code
        .word :+, 1
        .byte $9e, "2061", 0
:       .word 0
        lda DEVICE
        cmp #FIRST_DRIVE
        bcs :+
        lda #FIRST_DRIVE
        sta DEVICE
:
.if TRY_FAST
        jsr load_fast
.endif
        ldx DEVICE
        ldy #1
        jsr SETLFS
        lda #name_end - name
        ldx #<name
        ldy #>name
        jsr SETNAM
        lda #0
        jsr LOAD
        bcs :+
        jmp cp_disk_installer   ; with C clear
:       ldx #0
:       lda message,x
        jsr CHROUT
        inx
        cpx #name - message
        bne :-
        rts

message:
        .byte "DISK ERROR"
name:   .byte "LOADER"
name_end:

.if TRY_FAST
        .include "drive/1541.inc"
        .include "boot-fast.inc"
.endif
