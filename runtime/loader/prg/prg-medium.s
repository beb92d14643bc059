; Reads loads that lie packed in RAM. They run on from one span of spare pages to the next.
; Import: cp_prg_spans, for each span its first address and the page after its last.

        .include "hardware.inc"

        .export cp_medium_next, cp_medium_leave, cp_prg_go_to
        .import cp_buffer, cp_prg_spans
        .importzp cp_src

SPAN_SIZE       = 4

        .code
cp_medium_next:
        dec CPU_PORT
        ldx #0
span    = * - 1
        ldy page
        iny
        tya
        cmp cp_prg_spans + 2,x
        beq :+
        lda #0
        beq cp_prg_go_to
:       lda cp_prg_spans + SPAN_SIZE,x
        ldy cp_prg_spans + SPAN_SIZE + 1,x
        .repeat SPAN_SIZE
        inx
        .endrepeat

; cp_prg_go_to: fetch the piece at A/Y, in the span at offset X. It is copied, since colour RAM
; may hide it and the load may overwrite it.
; Inputs:   $01 = PORT_RAM
cp_prg_go_to:
        stx span
        sty page
        sta cp_src
        tay
:       lda $ff00,y
page    = * - 1
        sta cp_buffer,y
        iny
        bne :-
        lda #>cp_buffer
        sta cp_src + 1
cp_medium_leave:
        rts
