; Saves on disk. Each has two files, written in turn, so that a reset can only harm the older one.
; A file is a generation, the bytes, the generation again and one spare byte. Generations go round
; 1, 2, 3, and 0 means never saved. The record's payload is the size and all but the last letter
; of the files' names.

        .include "hardware.inc"
        .include "loader/loader.inc"
        .include "protocol.inc"
        .include "files.inc"

        .export cp_op_save
        .import cp_byte, cp_fail
        .importzp cp_dst, cp_call

FIRST_COPY      = $41           ; "A"
FILE_OVERHEAD   = 3

        .code
; cp_op_save: restore or write the save at cp_dst, as cp_call says.
cp_op_save:
        ldx #0
:       ldy #0
        jsr cp_byte
        sta size,x
        inx
        cpx #2
        bne :+
        ldx #cp_file_name - size
:       cpx #copy - size
        bne :--
        lda #PORT_IO
        sta CPU_PORT

        lda #FIRST_COPY
        sta copy
        jsr check_copy
        pha
        jsr other_copy
        jsr check_copy
        tay
        pla
        tax
        beq @chosen
        tya
        cmp successor,x
        beq @chosen
        txa
        tay
        jsr other_copy
@chosen:                        ; `copy` is the newer one, of generation Y
        lda cp_call
        cmp #CP_CALL_SAVE
        beq write
        lda #CP_ERROR_NO_SAVE
        cpy #0
        beq fail
        jsr cp_file_read
        jsr cp_file_get
        ldx #restore_byte - steps
        jsr each_byte
        lda #CP_ERROR_READ
        bcs fail
        jmp cp_file_close

write:  lda successor,y
        pha
        jsr other_copy
        lda size
        ldx size + 1
        clc
        adc #FILE_OVERHEAD
        bcc :+
        inx
:       jsr cp_file_write
        pla
        pha
        jsr cp_file_put
        ldx #write_byte - steps
        jsr each_byte
        pla
        pha
        jsr cp_file_put
        jsr cp_file_put
        jsr cp_file_finish
        bcs :+
        jsr check_copy
        pla
        cmp generation
        beq done
:       lda #CP_ERROR_WRITE
fail:   jmp cp_fail

other_copy:
        lda copy
        eor #3
        sta copy
done:   rts

; A and `generation` = the generation of `copy`, or 0 if that is not whole.
check_copy:
        jsr cp_file_read
        jsr cp_file_get
        bcs @bad
        sta generation
        cmp #4
        bcs @bad
        ldx #skip_byte - steps
        jsr each_byte
        bcs @bad
        jsr cp_file_get
        bcs @bad
        cmp generation
        beq :+
@bad:   lda #0
        sta generation
:       jsr cp_file_close
        lda generation
        rts

; Calls the step X for each byte of the save, until one sets C.
each_byte:
        stx step + 1
        lda size
        sta left
        lda size + 1
        sta left + 1
next:   lda left
        bne :+
        lda left + 1
        clc
        beq stop
        dec left + 1
:       dec left
        jsr run_step
        bcc next
stop:   rts

run_step:
        clc
step:   bcc steps
steps:
skip_byte:
        jmp cp_file_get
restore_byte:
        jsr cp_file_get
        bcs stop
        ldy #0
        dec CPU_PORT
        sta (cp_dst),y
        bcc advance
write_byte:
        ldy #0
        dec CPU_PORT
        lda (cp_dst),y
        inc CPU_PORT
        jsr cp_file_put
        dec CPU_PORT
advance:
        inc CPU_PORT
        inc cp_dst
        bne :+
        inc cp_dst + 1
:       clc
        rts

successor:
        .byte 1, 2, 3, 1
size:   .res 2
        .byte "S0:"
cp_file_name:
        .res NAME_SIZE - 1
copy:   .res 1
left:   .res 2
generation:
        .res 1
