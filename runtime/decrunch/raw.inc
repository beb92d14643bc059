; cp_decrunch_raw, cp_pieces_raw: copy a `raw` stream's bytes.
; Inputs:   cp_src = the stream, cp_dst = the output
; Outputs:  cp_src = the byte after the stream
; Clobbers: A, X, Y, flags, cp_dst, the decoders' scratch
; Cycles:   14 a byte
; Bytes:    131

        .include "decrunch/stream.inc"

left  = cp_decrunch_scratch             ; 3 bytes: from the start of the stream's page to its end
first = cp_decrunch_scratch+3           ; the first X in this page

        .code
        decoder_entry "raw"
        open_stream
        ldy #0
read_size:
        take
        sta left,y
        iny
        cpy #3
        bne read_size

piece:  stx first
        sec
        lda cp_dst
        sbc first
        sta cp_dst
        sta store+1
        lda cp_dst+1
        sbc #0
        sta store+2
        tay                             ; the next piece goes a page further
        iny
        sty cp_dst+1
        txa
        clc
        adc left
        sta left
        lda left+1
        adc #$ff
        sta left+1
        lda left+2
        adc #$ff
        sta left+2
        bcc last_piece
copy:   peek lda
store:  sta OUTPUT,x
        inx
        bne copy
        jsr next_stream_page
        jmp piece

last_piece:
        lda store+1
        sta store_last+1
        lda store+2
        sta store_last+2
        bcc is_done
copy_last:
        peek lda
store_last:
        sta OUTPUT,x
        inx
is_done:
        cpx left
        bne copy_last
        stx cp_src
        rts

        stream_routines
