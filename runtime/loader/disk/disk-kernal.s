; The KERNAL loader, as the loader core's medium. It looks an id up in an index file, opens the
; file that this names, and reads up to the load's first byte.
; Import: cp_disk_index_mask, which picks the index file from an id's low bits.

        .include "loader/loader.inc"
        .include "protocol.inc"

        .export cp_medium_seek, cp_medium_next, cp_medium_leave
        .import cp_kernal_open, cp_kernal_fill, cp_kernal_close
        .import cp_byte, cp_fail, cp_disk_index_mask
        .importzp cp_call, cp_dst, cp_decrunch_scratch

FIRST_LETTER    = $41

RECORD_SIZE     = 5
record          = cp_decrunch_scratch   ; last byte first
offset_high     = record
offset_low      = record + 1
id_high         = record + 2
id_low          = record + 3
number          = record + 4

        medium_segment
; An index record is a file's number, an id and an offset. A number with bit 7 set is an error
; code, and 0 ends the index.
cp_medium_seek:
        and #<cp_disk_index_mask
        jsr open
@record:
        ldx #RECORD_SIZE - 1
:       jsr cp_byte
        sta record,x
        dex
        bpl :-
        lda #CP_ERROR_ID
        ldy number
        beq fail
        lda id_low
        cmp cp_dst
        bne @record
        lda id_high
        cmp cp_dst + 1
        bne @record
        tya
        eor #$80
        bpl fail
        tya
        jsr open
        ldx offset_low
@skip:  txa
        bne :+
        lda offset_high
        beq done
        dec offset_high
:       dex
        jsr cp_byte
        jmp @skip

; Opens the file with the number A, whose name ends in a letter for each nibble.
open:   pha
        and #$0f
        clc
        adc #FIRST_LETTER
        sta name_end - 1
        pla
        lsr
        lsr
        lsr
        lsr
        clc
        adc #FIRST_LETTER
        sta name_end - 2
        lda #name_end - name
        ldx #<name
        ldy #>name
        jsr cp_kernal_open
cp_medium_next:
        jsr cp_kernal_fill
        bcc done
        lda #CP_ERROR_READ
fail:   jmp cp_fail

cp_medium_leave:
        bit cp_call
        .assert CP_CALL_OPEN = $40, error
        bvs done
        jmp cp_kernal_close
done:   rts

name:   .byte "DATA AA"
name_end:
