; cp_decrunch_lz, cp_pieces_lz: unpack an `lz` stream.
; Inputs:   cp_src = the stream, cp_dst = the output
; Outputs:  cp_src = the byte after the stream
; Clobbers: A, X, Y, flags, cp_dst, the decoders' scratch
; Cycles:   about 31 a byte
; Bytes:    912
;
; `bits` can run out only where a number's stop bit is due. Its end mark then looks like a stop,
; and so is tested for only after one.

        .include "decrunch/copy.inc"

FAR_STEP = 12

singles = cp_decrunch_scratch+6         ; like `bits`, for the bit after a repeat

; Reads the rest of a number that is not 1 into A, and sets C. Z is set if `bits` ran out first.
.macro digits
        lda #1
:       asl bits
        rol a
        asl bits
        bcc :-
.endmacro

; Loads `bits`, given that C is set, and leaves its first bit in C.
.macro refill
        take
        rol a
        sta bits
.endmacro

; The same, but it goes on when `bits` runs out. It branches to `long` for a long number.
.macro all_digits long
        .local done
        digits
        bne done
        sta temp
        refill
        lda temp
        bcs done
        jsr next_digit
        bcc long
done:
.endmacro

; Sets the low byte of `match` from the stream and the negated step in A.
; Outputs: A = the negated offset's high byte; C = the length's first stop bit
.macro read_offset
        sec
        ror a
        sta temp
        take
        ror a
        sta match
        lda temp
.endmacro

        .code
        decoder_entry "lz"
        open_stream
        open_output
        lda #$80
        sta singles
        sec
        refill
        jmp after_match

repeat_refill:
        refill
        bcs one_repeated
repeat_digits:
        digits
        bne :+
        jsr more_digits
        bcs :+
        jmp long_repeat
:       clc
        find_last_y
        bcc repeat_last_page
        jmp passing_repeat
repeat_last_page:
        copy_by_twos
        beq after_repeat

literals_refill:
        refill
        bcs one_literal
        bcc literals_digits

after_match:
        asl bits
        bcs new_match
        asl bits
        bcc literals_digits
        beq literals_refill
one_literal:
        take
        put
after_literals:
        asl bits
        bcs new_match
        asl bits
        bcc to_repeat_digits
        beq to_repeat_refill
one_repeated:
        lda (match),y
        put
after_repeat:
        asl singles
        bcc :+
        bne one_literal
        take
        rol a
        sta singles
        bcs one_literal
:       asl bits
        bcs new_match
        jmp literals_after_repeat

to_repeat_digits:
        jmp repeat_digits
to_repeat_refill:
        jmp repeat_refill

literals_digits:
        jmp read_literal_count

new_match:
        asl bits
        bcc step_digits
        bne near_match
        refill
        bcc step_digits
near_match:
        lda page_before
        sta match+1
        take
        ror a
        sta match
        bcc length_digits
two_bytes:
        lda (match),y
        put
        lda (match),y
        put
        jmp after_match

done:   stx cp_src
        rts

to_far_match:
        jmp far_match

two_bytes_behind:
        adc page_before
        sta match+1
        jmp two_bytes

step_digits:
        all_digits done
        cmp #FAR_STEP
        bcs to_far_match
        eor #$ff
        adc #1
        read_offset
        bcs two_bytes_behind
        adc page
        sta match+1
length_digits:
        all_digits long_match
match_length:
        find_last_y
        bcs passing_match
match_last_page:
        copy_by_fours
        jmp after_match

long_match:
        sec
        jsr copy_long_match
        bne match_last_page
        jmp after_match
passing_match:
        jsr copy_passing_match
        bne match_last_page
        jmp after_match

far_match:
        eor #$ff
        adc #0
        read_offset
        bcc :+
        adc page_before
        sta match+1
        lda #2
        sec
        bcs match_length
:       adc page
        sta match+1
        digits
        bne :+
        jsr more_digits
        bcs :+
        adc #1
        jmp long_match
:       adc #0
        sec
        jmp match_length

long_repeat:
        sbc #0
        sec
        jsr copy_long_match
        jmp :+
passing_repeat:
        jsr copy_passing_match
:       beq :+
        jmp repeat_last_page
:       jmp after_repeat

literals_after_repeat:
        lda #1
        asl bits
        bcc :+
        bne literals
        jsr more_digits
        bcs literals
        bcc long_literal_count
:       digits
        bne literals
        jsr more_digits
        bcs literals
        bcc long_literal_count

read_literal_count:
        digits
        clc
        bne literals
        sec
        jsr more_digits
        bcs :+
        sbc #0
long_literal_count:
        sec
        bcs long_literals
:       clc
        literal_routines after_literals

; Goes on with the number in A after `bits` ran out. C is set.
; Outputs: C set and A = the number; or, for a long one, C clear, A = its low byte, and
;          `pages` = its page count less 1
more_digits:
        sta temp
        refill
        lda temp
        bcs number_done
next_digit:
        asl bits
        rol a
        bcs long_number
next_stop:
        asl bits
        bcc next_digit
        beq more_digits
number_done:
        rts
long_number:
        pha
        lda #1
        jsr next_stop
        sta pages
        dec pages
        pla
        clc
        rts

        copy_routines
        stream_routines
