; A self-extractor that unpacks from the top down, so that its stream can stay where it was loaded.
; After the BASIC line come LINE, the stream, BOOT, and the main area, which runs from the end of the zero page.
; docs/self-extractors.md has the stream's format.

        .include "hardware.inc"
        .import sfx_image, sfx_stream_top, sfx_output_top, sfx_size, sfx_far
        .export sfx_unpack

        .segment "LINE"
        jmp boot

        .segment "BOOT"
boot:   sei
        inc CPU_PORT                    ; from $37 to RAM everywhere
        ldy #<sfx_size
:       lda sfx_image-1,y
        sta pages-1,y
        dey
        bne :-

        .segment "BOOT_END"
        jmp sfx_unpack

; Each pointer is at the next byte, and steps down. The KERNAL and BASIC can spare these bytes.
match   = $f8
pages   = $fa                           ; a count is its low byte, and this many times 255
bits    = $fb                           ; those not yet used, above a set bit that marks their end
source  = $fc
output  = $fe

; Moves a pointer down by the count whose inverse is in A, and leaves its low byte in A.
.macro step pointer
        sec
        adc pointer
        sta pointer
        bcs :+
        dec pointer+1
:
.endmacro

.macro copy_from pointer
:       lda (pointer),y
        sta (output),y
        dey
        bne :-
.endmacro

        .segment "STARTUP"
        .assert * = pages, lderror, "the pointers must end the zero page"
        .byte 0, $80
        .word sfx_stream_top, sfx_output_top

digit:  asl bits
        rol a
        rol pages
; Inputs: A = 1, Y = 0. Outputs: A and `pages` = the number; C set. Bits come in pairs, so only a
; stop bit can find its byte empty.
number: asl bits
        bne stop
        pha
        jsr next_byte
        rol a
        sta bits
        pla
stop:   bcc digit
        rts

next_byte:
        lda (source),y
        ldx source
        bne :+
        dec source+1
:       dec source
        rts

; Inputs: A = a count. Outputs: Y = the count, X = its inverse, A = the low byte of `output`.
step_output:
        tay
        eor #$ff
        tax
        step output
        rts

more_literals:
        dec pages
        lda #255
        bne copy_literals

sfx_unpack:
        lda #1
literals:
        jsr number
copy_literals:
        jsr step_output
        txa
        step source
        copy_from source
        lda pages
        bne more_literals
        lda #1
        asl bits
        bcs new_match
        jsr number
copy_match:
        jsr step_output
        sec
offset_low = * + 1
        adc #0
        sta match
        lda output+1
offset_high = * + 1
        adc #0
        sta match+1
        copy_from match
        lda pages
        bne more_match
        lda #1
        asl bits
        bcc literals
new_match:
        jsr number
        sbc #1
        bcc done
        lsr a
        sta offset_high
        jsr next_byte
        ror a                           ; C is the length's first stop bit
        sta offset_low
        lda #1
        jsr stop
        ldx offset_high
        cpx #<sfx_far                   ; a far match is a byte longer
        adc #1
        bne copy_match
more_match:
        dec pages
        lda #255
        bne copy_match
done:
