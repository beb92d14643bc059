; The tables of the `max` decoder, and the routine that builds them from a stream's header.

header_bits = temp
header_at   = last_y                    ; in standard_header; negative if the stream has its own
total       = match                     ; 2 bytes: the numbers in the code's buckets so far
slot        = pages

; Builds the tables from the stream's header if C is set, else from the standard one.
read_codes:
        lda #0
        ror a
        sta header_at
        lda #$80
        sta header_bits
        ldy #7
        lda #0
:       sta length_markers+MATCH_LENGTHS,y
        sta length_bases+MATCH_LENGTHS,y
        dey
        bpl :-
        jsr read_length_code            ; A is LITERAL_COUNTS
        lda #REPEAT_LENGTHS
        jsr read_length_code
        lda #MATCH_LENGTHS
        jsr read_length_code

        ldy #0
offset_bucket:
        tya
        and #$0f
        bne :+
        sta total
        sta total+1
:       sty slot
        lda #$10
        jsr read_field
        pha
        cmp #8
        and #7
        tay
        lda total
        bcs wide_bucket
        sec
        sbc powers,y
        sta total
        bcs :+
        dec total+1
:       tya
        and #3
        tay
        pla
        and #4
        bpl store_bucket
wide_bucket:
        lda total+1
        sbc powers,y
        sta total+1
        pla
        lda #$80
store_bucket:
        pha
        lda markers,y
        ldy slot
        sta offset_markers,y
        pla
        sta offset_kinds,y
        lda total
        sta offset_lows,y
        lda total+1
        sta offset_highs,y
        iny
        cpy #OFFSET_BUCKETS
        bne offset_bucket
        rts

; Reads the buckets after the first of the code that starts at A.
read_length_code:
        sta slot
        adc #7                          ; C is clear
        sta length_code_end+1
        lda #1
        sta total
length_bucket:
        inc slot
        lda slot
        cmp #MATCH_LENGTHS
        bcc :+
        jsr read_three_bits
        adc #MATCH_LENGTHS - 1
:       pha
        jsr read_three_bits
        tay
        lda powers,y
        sta total+1
        lda markers,y
        sta length_marker+1
        pla
        tay
length_marker:
        lda #0
        sta length_markers,y
        lda total
        sta length_bases,y
        clc
        adc total+1
        sta total
        lda slot
length_code_end:
        eor #0
        bne length_bucket
        clc
        rts

; Shifts bits of the header into A until its marker falls out, and so sets C.
read_three_bits:
        lda #$20
read_field:
        asl header_bits
        bne :++
        pha
        ldy header_at
        bpl :+
        take
        jmp header_byte
:       inc header_at
        lda standard_header,y
header_byte:
        rol a
        sta header_bits
        pla
:       rol a
        bcc read_field
        rts

; By width.
powers: .byte $01, $02, $04, $08, $10, $20, $40, $80
markers:
        .byte $00, $80, $40, $20, $10, $08, $04, $02

standard_header:
        .byte $29, $cb, $b9, $4e, $5d, $c0, $25, $26, $e4, $b7, $70, $11, $22, $33
        .byte $44, $55, $66, $78, $90, $22, $33, $44, $55, $66, $77, $89, $c3

; By a length's code and the zeros in its prefix. A base is the bucket's first length less 1. The
; rows that no header fills are the escapes, which overflow.
length_markers:
        .res END_OF_STREAM + 1, 0
length_bases:
        .res END_OF_STREAM + 1, $ff

; By an offset's code and bucket.
offset_kinds:                           ; negative: a byte ends it; else not 0: a nibble starts it
        .res OFFSET_BUCKETS
offset_markers:                         ; for its single bits
        .res OFFSET_BUCKETS
offset_lows:                            ; the bucket's last offset, negated
        .res OFFSET_BUCKETS
offset_highs:
        .res OFFSET_BUCKETS
