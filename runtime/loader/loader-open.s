; cp_open's record, and cp_get, which reads on in a `raw` or `rle` stream.

        .include "loader/loader.inc"

        .export cp_op_open, cp_get_next
        .import cp_byte, cp_begin, cp_finish, cp_medium_next
        .importzp cp_src, cp_call, cp_control

RLE_BIT         = $04           ; tells the two operations apart
SIZE_BYTES      = 3

        .code
cp_op_open:
        ldx #<-SIZE_BYTES
        lda cp_control
        and #RLE_BIT
        sta token
:       lda token
        eor #RLE_BIT
        beq :+
        jsr cp_byte
:       sta left + SIZE_BYTES - $100,x
        inx
        bne :--
        pla                     ; no other record is run
        pla
        jmp cp_finish

; cp_get_next: read the open entry's next byte.
; Outputs:  C clear and A = the byte, or C set and A = an error
; Clobbers: N, Z, V. Keeps X and Y.
; Cycles:   76 for most bytes of `raw`
cp_get_next:
        sty kept_y
        bit cp_call
        .assert CP_CALL_OPEN = $40, error
        bvc at_end
        lda left
        bne @low
        lda left + 1
        bne @middle
        lda left + 2
        beq next_token
        dec left + 2
@middle:
        dec left + 1
@low:   dec left
        bit token
        bmi give
        jsr read
        bcs failed
give:   lda #0
value   = * - 1
        clc
        rts

next_token:
        lda token               ; 0 for `raw`, and after the last run
        beq at_end
        jsr read
        bcs failed
        lda value
        sta token
        beq at_end
        and #$7f
        sta left
        bit token
        bmi :+                  ; a fill is one longer than its count
        dec left
:       jsr read
        bcc give
failed: rts

at_end: lda #CP_ERROR_END
        sec
        rts

read:   ldy #0
        lda (cp_src),y
        sta value
        clc
        inc cp_src
        bne :+
        txa
        pha
        jsr refill
        tay
        pla
        tax
        tya
:       ldy #0
kept_y  = * - 1
        rts

refill: php
        jsr cp_begin
        jsr cp_medium_next
        jmp cp_finish

        .bss
token:  .res 1
left:   .res SIZE_BYTES
