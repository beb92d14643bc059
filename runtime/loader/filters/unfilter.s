; Puts a filtered bitmap back into the VIC-II's order, in place.

        .export cp_unfilter
        .importzp cp_src, cp_dst

HALF_COLUMNS = 2                        ; the filter's id; 1 is whole columns
COLUMNS      = 40
ROWS         = 25
CELL         = 8
COLUMN_SIZE  = ROWS * CELL
HALF_SIZE    = COLUMN_SIZE / 2
BAND         = 5 * COLUMNS              ; cell numbers are kept as band * BAND + rest
MODULUS      = COLUMNS * ROWS - 1

        .bss
start:  .res 2
buffer: .res HALF_SIZE                  ; a column's left half, or a cell and the following
first   = buffer + CELL                 ; the address of a cycle's first cell
band    = first + 2
rest    = band + 1
counter: .res 1

; Cell n belongs where cell n * ROWS mod MODULUS is. These are the lowest cells of that
; permutation's cycles, without the cells that stay.
        .rodata
leaders:
.repeat 2 * BAND, candidate             ; no cycle keeps out of the first two bands
        member .set candidate
        lowest .set candidate
        .repeat 18                      ; the longest cycle
                member .set member * ROWS .mod MODULUS
                lowest .set .min(lowest, member)
        .endrepeat
        .if candidate = BAND
                FIRST_BAND_COUNT = * - leaders
        .endif
        .if lowest = candidate && candidate * ROWS .mod MODULUS <> candidate
                .byte candidate .mod BAND
        .endif
.endrepeat
LEADER_COUNT = * - leaders

times_rows:
.repeat CELL, i
        .byte i * ROWS
.endrepeat
band_low:
.repeat 5, i
        .byte <(i * BAND * CELL)
.endrepeat
band_high:
.repeat 5, i
        .byte >(i * BAND * CELL)
.endrepeat

; cp_unfilter: undo a filter.
; Inputs:   A = the filter, 1 or 2; cp_dst = the first of the bitmap's 8,000 bytes
; Clobbers: A, X, Y, cp_src, cp_dst
; Cycles:   316,507 or 639,919, give or take page crossings
; Bytes:    343, and 103 of variables
        .code
cp_unfilter:
        ldx cp_dst
        stx start
        ldx cp_dst + 1
        stx start + 1
        cmp #HALF_COLUMNS
        bne transpose

        lda #COLUMNS
        sta counter
@column:
        ldy #HALF_SIZE - 1
:       lda (cp_dst),y
        sta buffer,y
        dey
        bpl :-
; The rows grow from the column's start, and never catch up with the right half's next byte.
        lda cp_dst
        clc
        adc #HALF_SIZE
        sta @right + 1
        lda cp_dst + 1
        adc #0
        sta @right + 2
        ldx #0
        iny
@right: lda $ffff,x
        sta cp_src
        lsr
        lsr
        lsr
        lsr
        eor buffer,x
        and #$0f                        ; how the two nibbles that change places differ
        sta cp_src + 1
        eor buffer,x
        sta (cp_dst),y
        iny
        lda cp_src + 1
        asl
        asl
        asl
        asl
        eor cp_src
        sta (cp_dst),y
        iny
        inx
        cpx #HALF_SIZE
        bne @right
        lda cp_dst
        adc #COLUMN_SIZE - 1            ; C is set
        sta cp_dst
        bcc :+
        inc cp_dst + 1
:       dec counter
        bne @column

transpose:
        lda #LEADER_COUNT
        sta counter
@cycle: ldx counter
        lda leaders - 1,x
        cpx #FIRST_BAND_COUNT + 1
        ldx #0
        bcc :+
        inx
:       jsr locate
        sta first + 1
        lda cp_src
        sta first
:       lda (cp_src),y
        sta buffer,y
        dey
        bpl :-
@step:  lda cp_src
        sta cp_dst
        lda cp_src + 1
        sta cp_dst + 1
        lda band
        asl
        asl
        adc band
        tax
        lda rest
        sec
:       inx
        sbc #COLUMNS
        bcs :-
        adc #COLUMNS                    ; the column; X is the row plus 1
        dex
        stx rest
        tay
        lsr
        lsr
        lsr
        tax                             ; eight columns make a band
        tya
        and #CELL - 1
        tay
        lda times_rows,y
        clc
        adc rest
        jsr locate
        cmp first + 1
        bne @move
        lda cp_src
        cmp first
        beq @close
@move:  lda (cp_src),y
        sta (cp_dst),y
        dey
        bpl @move
        bmi @step
@close: lda buffer,y
        sta (cp_dst),y
        dey
        bpl @close
        dec counter
        bne @cycle
        rts

; Points cp_src at the cell X * BAND + A. Returns its high byte in A, and Y = CELL - 1.
locate: stx band
        sta rest
        ldy #0
        sty cp_src + 1
.repeat 3
        asl
        rol cp_src + 1
.endrepeat
        adc band_low,x                  ; C is clear
        tay
        lda cp_src + 1
        adc band_high,x
        tax
        tya
        adc start                       ; C is clear
        sta cp_src
        txa
        adc start + 1
        sta cp_src + 1
        ldy #CELL - 1
        rts
