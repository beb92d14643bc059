; The parts of the fast `dense` decoder.

; Its chances are those of a 1.
FIRST_CHANCE = $7f

        .segment "ALIGNED"
        .align 256
; For each quarter of the ranges and each chance, the less likely side's width, negated.
widths:
.repeat 4, quarter
  .repeat 256, chance
        .byte <-(($90 + quarter * $20) * .min(chance, 255 - chance) >> 8)
  .endrepeat
.endrepeat
; The next chance, after the likely decision and after the other.
confirmed:
.repeat 256, chance
        .byte chance + ((263 - chance) >> 4) - 16 * (chance < $80)
.endrepeat
surprised:
.repeat 256, chance
        .byte <(chance + ((263 - chance) >> 4) - 16 * (chance >= $80))
.endrepeat
page_for_range = * - $80
.repeat 128, step
        .byte >widths + step / $20
.endrepeat

; The code follows the tables, so that no padding lies between them.

.macro open_chances
.endmacro

.macro copy
        .local page, byte
        lda offset+1
        bne :+
        jmp stored
:       sec
        lda cp_dst
        adc offset
        sta match
        lda cp_dst+1
        adc offset+1
        sta match+1
        ldy #0
        ldx number
        bcs byte                        ; a match never starts below address 0
page:   inc match+1
        inc cp_dst+1
        jmp byte
:       lda (match),y
        sta (cp_dst),y
        iny
        beq page
byte:   inx
        bne :-
        inc number+1
        bne :-
        tya
        clc
        adc cp_dst
        sta cp_dst
        bcc copied
        inc cp_dst+1
copied:
.endmacro

; Needs C clear. Ends in one of two macros, with the decision in C; the first must branch away.
.macro decide_in chances, go_on, fall_through
        .local shift, refilled, scaled, width, refill, unlikely
        lax range
        bmi scaled
shift:  asl bits
        beq refill
refilled:
        rol value
        asl a
        ora #1
        bpl shift
        sta range
        tax
scaled: lda page_for_range,x
        sta width+2
        ldx chances,y
width:  lda widths,x
        adc range
        cmp value
        bcc unlikely
        sta range
        lda confirmed,x
        sta chances,y
        cpx #$80
        go_on
refill: pha
        jsr refill_bits
        pla
        jmp refilled
unlikely:
        eor #$ff
        sta match
        adc value
        sta value
        lda match
        clc
        adc range
        sta range
        lda surprised,x
        sta chances,y
        txa
        eor #$80
        asl a
        fall_through
.endmacro

.macro leave
        rts
.endmacro

.macro decision
        clc
        decide_in token_chances, leave, leave
.endmacro

.macro count_on
        bcc count
.endmacro

.macro count_or_stop
        count_on
        bcs counted
.endmacro

.macro count_and_digits
        .local plain, refill, refilled, modelled, done
        clc
count:  iny
        decide_in token_chances, count_or_stop, count_on
counted:
        lda #$ff
        sta number+1
        tya
        eor #DIGITS
        tay
        and #DIGITS-1
        tax
        lda #$fe
        cpx #MODELLED_DIGITS+1
        bcc modelled
plain:  asl bits
        beq refill
refilled:
        rol a
        rol number+1
        dex
        cpx #MODELLED_DIGITS
        bne plain
        sta number
        tya
        and #<~(DIGITS-1)
        ora #MODELLED_DIGITS
        tay
        bne :+
refill: pha
        stx match
        jsr refill_bits
        ldx match
        pla
        jmp refilled
modelled:
        sta number
        txa
        beq done
:       jsr decide
        rol number
        rol number+1
        dey
        tya
        and #DIGITS-1
        bne :-
done:   tya
.endmacro

.macro next_literal_bit
        tya
        rol a
        tay
        bcc literal_bit
.endmacro

.macro next_bit_or_stop
        next_literal_bit
        bcs literal_done
.endmacro

.macro read_literal
        ldy #1
literal_bit:
        decide_in literal_chances, next_bit_or_stop, next_literal_bit
literal_done:
        ldx #0
        sta (cp_dst,x)
        inc cp_dst
        bne :+
        inc cp_dst+1
:       jmp after_literal
.endmacro

.macro routines
stored: inc number
        bne :+
        inc number+1
        bne :+
        jmp copied
:       jsr next_byte
        ldx #0
        sta (cp_dst,x)
        inc cp_dst
        bne stored
        inc cp_dst+1
        jmp stored
.endmacro
