; cp_decrunch_dense, cp_decrunch_dense_small, cp_pieces_dense: unpack a `dense` stream.
; Inputs:   cp_src = the stream, cp_dst = the output
; Outputs:  cp_src = the byte after the stream
; Clobbers: A, X, Y, flags, cp_dst, the decoders' scratch
;
; Y is the context of a decision. With SMALL set, X is always 0. With BARE defined, the
; stream has no format byte.

        .include "decrunch/stream.inc"

; A number's contexts: 17 for its count of digits, then those of its lowest digits.
OFFSET          = 0
LENGTH          = 32
REPEAT_LENGTH   = 64
DIGITS          = 16
MODELLED_DIGITS = 4
AFTER_MATCH     = REPEAT_LENGTH-3
AFTER_LITERAL   = REPEAT_LENGTH-2       ; then that of a repeat, so that Y is ready for its length
TOKEN_CONTEXTS  = REPEAT_LENGTH+DIGITS+MODELLED_DIGITS+1

match   = cp_decrunch_scratch           ; 2 bytes; between copies, scratch for a decision
number  = cp_decrunch_scratch+2         ; 2 bytes, inverted
range   = cp_decrunch_scratch+4         ; the interval's highest value
value   = cp_decrunch_scratch+5
bits    = cp_decrunch_scratch+6         ; those not yet used, above a set bit that marks their end

        .zeropage
offset: .res 2                          ; inverted; a high byte of 0 means the stream itself

        .bss
; In 256ths, for each context.
literal_chances: .res 256
token_chances:   .res TOKEN_CONTEXTS

.if SMALL
        .include "decrunch/dense-loops.inc"
.else
        .include "decrunch/dense-tables.inc"
.endif

.ifdef BARE
        .export cp_bare_dense := *
.elseif SMALL && (!.defined(PIECES))
        decoder_entry "dense_small"
.else
        decoder_entry "dense"
.endif
        ldx #0
        lda #FIRST_CHANCE
:       sta literal_chances,x
        sta literal_chances+TOKEN_CONTEXTS,x
        inx
        bne :-
.if FIRST_CHANCE <> $80
        lda #$80
.endif
        sta bits
        stx range
        stx offset+1
        open_chances
.if !(.defined(PIECES) || .defined(BARE))
        jsr next_byte
.endif

after_literal:
        ldy #AFTER_LITERAL
        jsr decide
        bcc literal
        iny
        jsr decide
        bcs length
new_match:
        ldy #<(OFFSET-1)
        jsr read_number
.if SMALL
        beq return
.else
        bne :+
        rts
:
.endif
        lda number+1
        sta offset+1
        lda number
        sta offset
        ldy #LENGTH-1
length: jsr read_number
        copy
        ldy #AFTER_MATCH
        jsr decide
        bcs new_match
literal:
        read_literal

; Inputs:  Y = the context before the number's first
; Outputs: `number`. Z is set after an offset of 16 digits, which ends the stream.
read_number:
        count_and_digits
return: rts

.if SMALL
; Outputs: C = the stream's next bit. Keeps Y.
next_bit:
        asl bits
        bne return
.endif
refill_bits:
        jsr next_byte
        rol a
        sta bits
        rts

.if SMALL
; Inputs: A = the digits left. Outputs: C. Keeps Y.
read_digit:
        cmp #MODELLED_DIGITS+1
        bcs next_bit
.endif
; Outputs: C = the decision in context Y. Keeps Y.
decide: decision

; Outputs: A = the stream's next byte. Keeps Y and C.
next_byte:
.if !SMALL
        ldx #0
.endif
        lda (cp_src,x)
        inc cp_src
        bne :+
.ifdef PIECES
        jmp cp_refill
.else
        inc cp_src+1
.endif
:       rts

        routines
