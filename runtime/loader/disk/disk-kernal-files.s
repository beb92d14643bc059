; Files by name for disk-save, through the KERNAL. files.inc has the contracts.

        .include "loader/loader.inc"
        .include "loader/kernal.inc"
        .include "protocol.inc"
        .include "files.inc"

        .import cp_kernal_enter, cp_kernal_leave, cp_buffer, cp_fail
        .import cp_kernal_open, cp_kernal_fill, cp_kernal_close, cp_kernal_channel
        .importzp cp_src

SCRATCH         = cp_file_name - 3
piece           = cp_buffer + $100 - PIECE_SIZE

cp_file_close = cp_kernal_close

        medium_segment
cp_file_write:
        lda #COMMAND_CHANNEL
        sta cp_kernal_channel
        lda #NAME_SIZE + 3
        ldx #<SCRATCH
        ldy #>SCRATCH
        jsr cp_kernal_open
        lda #WRITE_CHANNEL
        sta cp_kernal_channel
        jsr cp_file_read
        jsr cp_kernal_enter
        lda STATUS
        bmi :+                  ; no drive
        lda DEVICE
        jsr TALK
        lda #USE_CHANNEL | COMMAND_CHANNEL
        jsr TKSA
        jsr ACPTR               ; the first digit of the DOS's answer
        pha
        jsr UNTLK
        pla
:       sta piece
        jsr cp_kernal_leave
        lda piece
        cmp #'0'
        beq done
        lda #CP_ERROR_WRITE
        jmp cp_fail

cp_file_read:
        lda #NAME_SIZE
        ldx #<cp_file_name
        ldy #>cp_file_name
        jsr cp_kernal_open
        lda #READ_CHANNEL
        sta cp_kernal_channel
        lda #0
        sta cp_src
        rts

cp_file_get:
        ldy cp_src
        bne :+
        jsr cp_kernal_fill
        bcs done
        ldy cp_src
:       inc cp_src
        lda cp_buffer,y
        clc
done:   rts

cp_file_put:
        ldy cp_src
        cpy #PIECE_SIZE
        bne :+
        pha
        jsr flush
        pla
        ldy #0
:       sta piece,y
        iny
        sty cp_src
        rts

cp_file_finish:
        jsr flush
        jsr cp_kernal_enter
        lda DEVICE
        jsr LISTEN
        lda #CLOSE_CHANNEL | WRITE_CHANNEL
        jsr SECOND
        jsr UNLSN
        jsr cp_kernal_leave
        clc
        rts

flush:  jsr cp_kernal_enter
        ldx #WRITE_CHANNEL
        jsr CHKOUT
        bcs @sent
        ldy #0
:       lda piece,y
        jsr CHROUT
        lda piece,y
        sta SERIAL_BYTE         ; Open ROMs sends the byte from here, but leaves it elsewhere
        iny
        cpy cp_src
        bne :-
@sent:  jsr CLRCHN
        jmp cp_kernal_leave
