; Files by name for disk-save, through the fastloader. files.inc has the contracts.

        .include "loader/loader.inc"
        .include "protocol.inc"
        .include "files.inc"

        .import cp_buffer, cp_fail, cp_fast_command, cp_fast_send, cp_fast_ask
        .importzp cp_src

cp_file_put = cp_fast_send

        medium_segment
cp_file_read:
        ldy #COMMAND_READ
        bne open
cp_file_write:
        ldy #COMMAND_WRITE
open:   jsr cp_fast_command
        jsr cp_file_finish
        bcc :+
        jmp cp_fail
:       ldy #0
        sty cp_src
:       lda cp_file_name,y
        jsr cp_fast_send
        iny
        cpy #NAME_SIZE
        bne :-
cp_file_close:
        rts

cp_file_get:
        ldy cp_src
        bne :+
        jsr cp_fast_ask
        bvs failed
        ldy cp_src
:       inc cp_src
        lda cp_buffer,y
done:   clc
        rts

cp_file_finish:
        jsr cp_fast_ask
        cmp #CP_ERROR_END
        beq done
failed: sec
        rts
