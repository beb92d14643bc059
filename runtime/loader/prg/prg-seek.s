; Finds a load in a program's directory.

        .include "hardware.inc"
        .include "loader/loader.inc"

        .export cp_medium_seek
        .import cp_directory_find, cp_prg_go_to, cp_fail
        .importzp cp_src

        .code
cp_medium_seek:
        dec CPU_PORT
        jsr cp_directory_find
        lda #CP_ERROR_ID
        inx
        .assert NO_BANK = $ff, error
        beq @fail
        ldy #2
        lax (cp_src),y
        dey
        lda (cp_src),y
        beq @gone
        pha
        dey
        lda (cp_src),y
        sta cp_src
        pla
        tay
        lda cp_src
        jmp cp_prg_go_to
@gone:  lda #CP_ERROR_GONE
@fail:  jmp cp_fail
