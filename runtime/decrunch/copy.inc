; The copy loops of the decoders that read bits: lz and max.
;
; `match` is the output's page less the offset, so that Y indexes both. It moves on with the
; output, and a repeat finds it ready.

        .include "decrunch/stream.inc"

match  = cp_decrunch_scratch            ; 2 bytes
bits   = cp_decrunch_scratch+2          ; those not yet used, above a set bit that marks their end
last_y = cp_decrunch_scratch+3          ; Y after the copy
pages  = cp_decrunch_scratch+4          ; the ends of pages that the copy passes
temp   = cp_decrunch_scratch+5

page        = cp_dst                    ; of the output
page_before = cp_dst+1

; Stores A and steps past it. Keeps C and V.
.macro put
        poke
        iny
        bne *+5
        jsr next_output_page
.endmacro

; Sets Y, and an offset of 1.
.macro open_output
        ldy cp_dst+1
        dey
        lda cp_dst
        sty page
        dey
        sty match+1
        tay
        lda #$ff
        sta match
        jsr next_output_page
.endmacro

; Adds A + C bytes to Y. Sets C if that passes the end of the page.
.macro find_last_y
        sty temp
        adc temp
        sta last_y
.endmacro

; Makes `literals`, which copies A + C of them, from 1 to 256, and goes on at `then`; and
; `long_literals`, which copies 256 * `pages` more.
.macro literal_routines then
        .local loop, passing, is_done, whole_page
literals:
        find_last_y
        bcs passing
loop:   take literal_page
        poke
        iny
is_done:
        cpy last_y
        bne loop
        jmp then

long_literals:
        find_last_y
        bcs :+
        lda pages
        beq loop
        bne whole_page
passing:
        lda #0
        sta pages
:       inc pages
whole_page:
        take
        poke
        iny
        bne whole_page
        jsr next_output_page
        dec pages
        bne whole_page
        beq is_done
        stream_detour literal_page
.endmacro

.macro copy_byte
        lda (match),y
        poke
        iny
.endmacro

; Copies the match up to last_y, two bytes a turn. A is last_y and `temp` is Y. Sets Z.
.macro copy_by_twos
        .local two, one
        eor temp
        lsr a
        bcs one
two:    copy_byte
one:    copy_byte
        cpy last_y
        bne two
.endmacro

; The same for longer matches, given that C is clear.
.macro copy_by_fours
        .local even, four, three, two, one
        sbc temp
        lsr a
        bcs even
        lsr a
        bcs three
        bcc one
even:   lsr a
        bcc two
four:   copy_byte
three:  copy_byte
two:    copy_byte
one:    copy_byte
        cpy last_y
        bne four
.endmacro

; The routines that all the copies share, after the last `poke`.
.macro copy_routines
        .local passing, whole_page, copy, two, one, run, fill_two, fill_one, next, done
; Copies the start of a match of A + C + 256 * `pages` bytes, as far as its last page.
; Outputs: A, C and `temp` ready for the loops above; Z if nothing is left for them
copy_long_match:
        find_last_y
        bcs passing
        lda pages
        bne whole_page
        beq done
; The same after a find_last_y that has set C.
copy_passing_match:
        lda #0
        sta pages
passing:
        inc pages
whole_page:
        lda match+1
        eor page_before
        bne copy
        lda match
        cmp #$ff
        beq run
copy:   tya
        lsr a
        bcs one
two:    copy_byte
one:    copy_byte
        bne two
        beq next
run:    tya                             ; at an offset of 1, all bytes are the same
        lsr a
        lda (match),y
        bcs fill_one
fill_two:
        poke
        iny
fill_one:
        poke
        iny
        bne fill_two
next:   jsr next_output_page
        dec pages
        bne whole_page
done:   sty temp
        lda last_y
        cmp temp
        clc
        rts

; Keeps X, Y, C and V.
next_output_page:
        inc match+1
        lda page
        sta page_before
        inc page
        lda page
        patch_output_sites
        rts
.endmacro
