; The parts of the small `dense` decoder, which computes what the fast one looks up.

; Its chances are those of a 0.
FIRST_CHANCE = $80

factor  = match
chance  = match+1

        .zeropage
chances: .res 2

        .code

.macro open_chances
        lda #<token_chances
        sta chances
        lda #>token_chances
        sta chances+1
.endmacro

.macro count_and_digits
        lda #$fe
        sta number
:       iny
        jsr decide
        bcc :-
        lda #$ff
        sta number+1
        tya
        eor #DIGITS
        tay
@digit: tya
        and #DIGITS-1
        beq @done
        jsr read_digit
        rol number
        rol number+1
        dey
        bne @digit
@done:  tya
.endmacro

.macro copy
        .local next, more, done
next:   inc number
        bne more
        inc number+1
        beq done
more:   jsr fetch
        jsr put
        bcs next
done:
.endmacro

.macro read_literal
        dec chances+1
        lda #1
:       tay
        jsr decide
        tya
        rol a
        bcc :-
        inc chances+1
        jsr put
        bcs after_literal
.endmacro

.macro decision
        .local scaled, store
        lda range
        bmi scaled
        jsr next_bit
        rol value
        sec
        rol range
        bcc decide
scaled: and #$e0
        ora #$10-1                      ; the carry adds the rest
        sta factor
        lda (chances),y
        bpl :+
        eor #$ff
:       sec
        ror a
        sta chance
        txa
:       bcc :+
        adc factor
:       ror a
        lsr chance
        bne :--
        eor #$ff
        adc range
        cmp value
        bcs store
        eor #$ff
        pha
        adc value
        sta value
        pla
        clc
        adc range
        clc
store:  sta range
        ror a
        eor (chances),y
        asl a
        php
        lda (chances),y
        eor #$ff
        lsr a
        lsr a
        lsr a
        lsr a
        adc (chances),y
        plp
        bcc :+
        sbc #16
:       sta (chances),y
        rts
.endmacro

.macro routines
; Sets C.
fetch:  sec
        lda offset+1
        beq next_byte
        lda cp_dst
        adc offset
        sta match
        lda cp_dst+1
        adc offset+1
        sta match+1
        lda (match,x)
        rts

; Keeps C.
put:    sta (cp_dst,x)
        inc cp_dst
        bne :+
        inc cp_dst+1
:       rts
.endmacro
