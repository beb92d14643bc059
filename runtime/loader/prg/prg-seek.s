; Finds a load in a program's directory.
; Import: cp_prg_first_once, the offset of the first span whose bytes later loads may overwrite.

        .include "hardware.inc"
        .include "loader/loader.inc"

        .export cp_medium_seek, cp_op_forget
        .import cp_directory_find, cp_prg_go_to, cp_fail, cp_prg_first_once
        .importzp cp_src, cp_dst

        .code
cp_medium_seek:
        dec CPU_PORT
        jsr cp_directory_find
        lda #CP_ERROR_ID
        inx
        .assert NO_BANK = $ff, error
        beq fail
        ldy #2
        lax (cp_src),y
        lsr
        bcs gone
        cpx #<cp_prg_first_once
        bcc :+
        cpx #0
forgotten = * - 1
        bcc gone
:       dey
        lda (cp_src),y
        sta cp_dst
        dey
        lda (cp_src),y
        ldy cp_dst
        jmp cp_prg_go_to
gone:   lda #CP_ERROR_GONE
fail:   jmp cp_fail

; The spans from cp_prg_first_once up to the offset A are overwritten.
cp_op_forget:
        cmp forgotten
        bcc :+
        sta forgotten
:       rts
