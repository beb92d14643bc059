; cp_decrunch_lz_small, cp_pieces_lz: unpack an `lz` stream with little code.
; Inputs:   cp_src = the stream, cp_dst = the output
; Outputs:  cp_src = the byte after the stream
; Clobbers: A, X, Y, flags, cp_dst, the decoders' scratch
; Cycles:   about 51 a byte
; Bytes:    235
;
; Y is the low byte of the output's address. X and `pages` count the bytes of a copy.

        .include "decrunch/stream.inc"

FAR_STEP = 12

match       = cp_decrunch_scratch       ; 2 bytes: the output's page less the offset
bits        = cp_decrunch_scratch+2     ; those not yet used, above a set bit that marks their end
singles     = cp_decrunch_scratch+3     ; the same, for the bit after a repeat
pages       = cp_decrunch_scratch+4

        .code
.ifdef PIECES
        decoder_entry "lz"
.else
        decoder_entry "lz_small"
.endif
        jsr point_at_stream
.ifndef PIECES
        jsr next_byte
.endif
        ldx cp_dst+1
        dex
        stx match+1
        ldx #$ff
        stx match
        ldy cp_dst
        inx
        stx cp_dst
        lda #$80
        sta singles
        sec
        jsr refill_bits

after_match:
        asl bits
        bcs new_match
        jsr number
literals:
        tax
literal:
        jsr next_byte
        sta (cp_dst),y
        iny
        bne :+
        inc cp_dst+1
        inc match+1
:       dex
        bne literal
        dec pages
        bne literal
        asl bits
        bcs new_match
        jsr number
        jsr copy

        asl singles
        bne :+
        jsr next_byte
        rol a
        sta singles
:       bcc :+
        jsr digits
        bcs literals
:       asl bits
        bcs new_match
        jsr number
        adc #0
        jmp literals

new_match:
        jsr number
        beq done
        cmp #FAR_STEP
        php
        eor #$ff
        tax
        inx
        txa
        sec
        ror a
        tax                             ; the negated offset's high byte
        jsr next_byte
        ror a
        sta match
        jsr digits
        plp
        adc #1
        pha
        txa
        clc
        adc cp_dst+1
        sta match+1
        pla
        jsr copy
        jmp after_match

copy:   tax
:       lda (match),y
        sta (cp_dst),y
        iny
        bne :+
        inc cp_dst+1
        inc match+1
:       dex
        bne :--
        dec pages
        bne :--
        rts

; Outputs: A and Z = the number's low byte, `pages` = its page count; C set. Keeps X.
number: asl bits
        bne digits
        jsr refill_bits
; The same, with the first stop bit in C.
digits: lda #1
        sta pages
        bcs number_done
next_digit:
        asl bits
        rol a
        bcs long_number
        asl bits
        bne :+
        jsr refill_bits
:       bcc next_digit
number_done:
        rts
long_number:
        pha
        jsr number
        sta pages
        pla
        rts

; C is set on entry, and is the first new bit on return. Keeps A, and sets Z by it.
refill_bits:
        pha
        jsr next_byte
        rol a
        sta bits
        pla
        rts

done:   lda fetch+1
        sta cp_src
        rts

; Keeps X, Y and C.
next_byte:
fetch:  lda STREAM
        inc fetch+1
        beq next_page
        rts
next_page:
.ifdef PIECES
        jsr cp_refill
.else
        inc cp_src+1
        pha
        jmp point_at_page
.endif
point_at_stream:
        pha
        lda cp_src
        sta fetch+1
point_at_page:
        lda cp_src+1
        sta fetch+2
        pla
        rts
