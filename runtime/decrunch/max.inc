; cp_decrunch_max, cp_pieces_max: unpack a `max` stream.
; Inputs:   cp_src = the stream, cp_dst = the output
; Outputs:  cp_src = the byte after the stream
; Clobbers: A, X, Y, flags, cp_dst, the decoders' scratch
; Cycles:   about 41 a byte
; Bytes:    1,323, with tables
;
; While Y indexes the tables, the output's Y waits in `temp`. Fields of a known width are read by
; shifting bits into A until a `marker` bit falls out.

        .include "decrunch/copy.inc"

nibble = cp_decrunch_scratch+6          ; the one that is waiting, or negative
length = last_y                         ; of a match, while its offset is read

; Where each code starts in the tables of lengths.
LITERAL_COUNTS = 0
REPEAT_LENGTHS = 9
MATCH_LENGTHS  = 18
END_OF_STREAM  = MATCH_LENGTHS + 9
; And in those of offsets.
LONG_OFFSETS   = 16
SINGLE_OFFSETS = 32
OFFSET_BUCKETS = 33

; Branches if the next bit is set.
.macro if_bit target
        .local clear
        asl bits
        bcc clear
        bne target
        jsr refill
        bcs target
clear:
.endmacro

; Shifts bits into A until its marker falls out.
.macro shift_in
        .local next
next:   asl bits
        bne *+5
        jsr refill_keeping_a
        rol a
        bcc next
.endmacro

; Reads a length whose prefix has got as far as the bucket Y.
; Outputs: A = the length and C clear; or C set after an escape
.macro read_length
        .local prefix, in_bucket, add_base
prefix: iny
        asl bits
        bcc prefix
        bne in_bucket
        jsr refill
        bcc prefix
in_bucket:
        lda length_markers,y
        beq add_base
        shift_in
add_base:
        adc length_bases,y
.endmacro

.macro read_nibble
        .local waiting, done
        lda nibble
        bpl waiting
        peek lda
        and #$0f
        sta nibble
        take
        lsr a
        lsr a
        lsr a
        lsr a
        bpl done
waiting:
        sec
        ror nibble
done:
.endmacro

        .code
        decoder_entry "max"
        open_stream
        sec
        ror nibble
        sec
        jsr refill
        jsr read_codes
        open_output
        jmp after_match

repeat_length:
        sty temp
        ldy #REPEAT_LENGTHS
        read_length
        ldy temp
        bcs long_repeat
        adc temp
        sta last_y
        bcs passing_repeat
repeat_last_page:
        copy_by_twos
        jmp after_repeat
long_repeat:
        jsr read_long_length
        jsr copy_long_match
        bne repeat_last_page
        beq after_repeat
passing_repeat:
        jsr copy_passing_match
        bne repeat_last_page
        beq after_repeat

one_literal:
        take
        put
after_literals:
        if_bit new_match
        asl bits
        bcc :+
        bne one_repeated
        jsr refill
        bcs one_repeated
:       jmp repeat_length
one_repeated:
        lda (match),y
        put
after_repeat:
        if_bit one_literal
        if_bit new_match
        jmp literal_count
after_match:
        if_bit new_match
        if_bit one_literal
        jmp literal_count

escaped_match:
        cpy #END_OF_STREAM
        bne :+
        stx cp_src
        rts
:       jmp long_match

single: ldy #SINGLE_OFFSETS
        bne read_offset

new_match:
        sty temp
        ldy #MATCH_LENGTHS - 1
        read_length
        bcs escaped_match
        sta length
        lsr a
        beq single
read_bucket:
        read_nibble
        ldy length
        cpy #2
        beq :+
        ora #LONG_OFFSETS
:       tay
read_offset:
        lda offset_kinds,y
        beq :+
        bmi wide_offset
        read_nibble
:       ora offset_markers,y
        cmp #$20
        bcc :+
        shift_in
        clc
:       adc offset_lows,y
        sta match
        lda page
add_high:
        adc offset_highs,y
        sta match+1
        ldy temp
        lda length
        beq copy_long
        clc
        adc temp
        sta last_y
        bcs passing_match
match_last_page:
        copy_by_fours
        jmp after_match

wide_offset:
        lda offset_markers,y
        beq :+
        shift_in
:       clc
        adc page
        sta match+1
        take
        clc
        adc offset_lows,y
        sta match
        lda match+1
        jmp add_high

passing_match:
        jsr copy_passing_match
        bne match_last_page
        jmp after_match
copy_long:
        lda #0                          ; patched: the length's low byte
        sec
        jsr copy_long_match
        bne match_last_page
        jmp after_match

long_match:
        jsr read_long_length
        sta copy_long+1
        lda #0
        sta length
        jmp read_bucket

literal_count:
        sty temp
        ldy #LITERAL_COUNTS
        read_length
        ldy temp
        bcc literals
        jsr read_long_length
        bcs long_literals
        literal_routines after_literals

; Outputs: A + C + 256 * `pages` = the length. C is set on entry and stays so.
read_long_length:
        take
        sta pages
        take
        rts

; Loads `bits`, given that C is set, and leaves its first bit in C. Keeps A.
refill_keeping_a:
        sta kept_a+1
        take
        rol a
        sta bits
kept_a: lda #0
        rts

; The same, for where A is free.
refill: take
        rol a
        sta bits
        rts

        .include "decrunch/max-codes.inc"

        copy_routines
        stream_routines
