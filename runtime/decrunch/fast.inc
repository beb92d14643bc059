; cp_decrunch_fast, cp_pieces_fast: unpack a `fast` stream.
; Inputs:   cp_src = the stream, cp_dst = the output
; Outputs:  cp_src = the byte after the stream
; Clobbers: A, X, Y, flags, cp_dst, the decoders' scratch
; Cycles:   about 18 a byte
; Bytes:    1,595, from the start of a page
;
; Y counts from cp_dst, and is below 128 at each token. No token adds more than 128, so the
; unrolled copies never look for the end of a page.

        .include "decrunch/stream.inc"

match = cp_decrunch_scratch             ; 2 bytes: cp_dst less the offset
count = cp_decrunch_scratch+2
value = cp_decrunch_scratch+3           ; of a fill
rest  = cp_decrunch_scratch+3           ; literals that lie in the stream's next page

; Steps past a byte of the stream, and jumps.
.macro step_to target
        inx
        beq *+5
        jmp target
        jsr next_stream_page
        jmp target
.endmacro

; Branches to NAME1 ... NAME7 by the low three bits of A, or to NAME8 if they are 0.
.macro branch_by_remainder name
        .local odd, two_or_six, three_or_seven
        lsr a
        bcs odd
        lsr a
        bcs two_or_six
        lsr a
        bcc .ident(.concat(name, "8"))
        bcs .ident(.concat(name, "4"))
two_or_six:
        lsr a
        bcc .ident(.concat(name, "2"))
        bcs .ident(.concat(name, "6"))
odd:    lsr a
        bcs three_or_seven
        lsr a
        bcc .ident(.concat(name, "1"))
        bcs .ident(.concat(name, "5"))
three_or_seven:
        lsr a
        bcc .ident(.concat(name, "3"))
        bcs .ident(.concat(name, "7"))
.endmacro

; Reads a length into A, and patches the `cpy` at `end` for it.
.macro read_length end
        tya
        clc
        peek adc
        sta end+1
        take
.endmacro

; Runs the token's action with the operand added to cp_dst, in case it is an offset. C is clear.
.macro run_action jump
        peek lda
        adc cp_dst
jump:   jmp (actions)
.endmacro

.macro near_action page, then
        sta match
        lda cp_dst+1
        adc #<-page
        sta match+1
        step_to then
.endmacro

.macro far_action then
        sta match
        step
        lda cp_dst+1
        peek adc
        sta match+1
        step_to then
.endmacro

; Defines the label NAMEnumber.
.macro label name, number
.ident(.sprintf("%s%d", name, number)):
.endmacro

        .segment "ALIGNED"
        .align 256

; By a token's low seven bits.
actions:
  .repeat 4
        .addr near3, near4, near5, near6, near7, near8, near_open, middle3, middle4
        .addr far4, far5, far6, far7, far8, far9, far10, far_open
        .addr copy2, copy3, copy4, copy5, copy6, repeat_open
        .addr value3, value4, value5, value_open, zeros2, zeros3, zeros4, zeros5, zeros_open
  .endrepeat

  .repeat 5, i
        label "fill", 5 - i
        sta (cp_dst),y
        iny
  .endrepeat
        bpl next_token
rebase_and_go_on:
        jsr rebase
        beq next_token

  .repeat 10, i
        label "copy", 10 - i
        lda (match),y
        sta (cp_dst),y
        iny
  .endrepeat
        bmi rebase_and_go_on
next_token:
        take token_page
        cmp #$20
        bcs has_literals
        asl a
        sta action+1
        run_action action

        stream_detour token_page

from_four:
        bmi from_six
        cmp #$40
        bcc literal4
        bcs literal5
from_six:
        cmp #$c0
        bcc literal6
        jmp many_literals

has_literals:
        asl a
        sta later_action+1
        bcs from_four
        bpl literal1
        cmp #$c0
        bcc literal2
        bcs literal3
  .repeat 6, i
        label "literal", 6 - i
        take .ident(.sprintf("literal_page%d", i))
        sta (cp_dst),y
        iny
  .endrepeat
after_literals:
        clc
        run_action later_action

  .repeat 6, i
        stream_detour .ident(.sprintf("literal_page%d", i))
  .endrepeat

; Moves cp_dst and `match` on by Y, and clears Y. Sets Z.
rebase: tya
        clc
        adc cp_dst
        sta cp_dst
        bcc :+
        inc cp_dst+1
        clc
:       tya
        adc match
        sta match
        bcc :+
        inc match+1
:       ldy #0
        rts

; ---------------------------------------------------------------------- counts from a byte

near_open:
        near_action 1, copy_open
far_open:
        far_action copy_open
repeat_open:
        peek lda
        bne copy_open
        step
        stx cp_src
        rts

copy_open:
        read_length copy_end
        branch_by_remainder "copy_turn"
  .repeat 8, i
        label "copy_turn", 8 - i
        lda (match),y
        sta (cp_dst),y
        iny
  .endrepeat
copy_end:
        cpy #0
        bne copy_turn8
        tya
        bmi :+
        jmp next_token
:       jmp rebase_and_go_on

literal_block:
        step
        lda #128
        jsr copy_literals
        jsr rebase
many_literals:
        peek lda
        beq literal_block
        step
        jsr copy_literals
        bmi :+
        jmp after_literals
:       jsr rebase
        jmp after_literals

to_next_page:
        sta rest
        lda #0
        sta literals_end+1
        lda count
        sbc rest
        jsr copy_in_page
        jsr next_stream_page
        lda rest
        bne copy_literals
        tya
        rts

; Copies A literals, from 1 to 128. Sets N by Y.
copy_literals:
        sta count
        txa
        clc
        adc count
        bcs to_next_page
        sta literals_end+1
        lda count
copy_in_page:
        branch_by_remainder "literal_turn"
  .repeat 7, i
        label "literal_turn", 7 - i
        peek lda
        inx
        sta (cp_dst),y
        iny
  .endrepeat
        cpx literals_end+1
        beq literals_done
literal_turn8:
  .repeat 8, i
        peek lda, i
        sta (cp_dst),y
        iny
  .endrepeat
        txa
        axs #<-8
literals_end:
        cpx #0
        bne literal_turn8
literals_done:
        tya
        rts

value_open:
        take
        jmp fill_open
zeros_open:
        lda #0
fill_open:
        sta value
        read_length fill_end
        branch_by_remainder "fill_start"
  .repeat 8, i
        label "fill_start", 1 + i
        lda value
    .if i < 7
        jmp .ident(.sprintf("fill_turn%d", 1 + i))
    .endif
  .endrepeat
  .repeat 8, i
        label "fill_turn", 8 - i
        sta (cp_dst),y
        iny
  .endrepeat
fill_end:
        cpy #0
        bne fill_turn8
        tya
        bmi :+
        jmp next_token
:       jmp rebase_and_go_on

; ----------------------------------------------------------------- actions with a fixed length

  .repeat 6, i
        label "near", 3 + i
        near_action 1, .ident(.sprintf("copy%d", 3 + i))
  .endrepeat
middle3:
        near_action 2, copy3
middle4:
        near_action 2, copy4
  .repeat 7, i
        label "far", 4 + i
        far_action .ident(.sprintf("copy%d", 4 + i))
  .endrepeat
  .repeat 3, i
        label "value", 3 + i
        peek lda
        step_to .ident(.sprintf("fill%d", 3 + i))
  .endrepeat
  .repeat 4, i
        label "zeros", 2 + i
        lda #0
        jmp .ident(.sprintf("fill%d", 2 + i))
  .endrepeat

        decoder_entry "fast"
        open_stream
        lda cp_dst
        sec
        sbc #1
        sta match
        lda cp_dst+1
        sbc #0
        sta match+1
        ldy #0
        jmp next_token

        stream_routines
