; cp_decrunch_rle, cp_pieces_rle: unpack an `rle` stream.
; Inputs:   cp_src = the stream, cp_dst = the output
; Outputs:  cp_src = the byte after the stream
; Clobbers: A, X, Y, flags, cp_dst, the decoders' scratch
; Cycles:   11 a byte in runs, 23 outside them
; Bytes:    98

        .include "decrunch/stream.inc"

count = cp_decrunch_scratch

        .code
        decoder_entry "rle"
        open_stream
next:   take
        tay
        bmi fill
        beq done
        sta count
        ldy #0
literal:
        take
        sta (cp_dst),y
        iny
        cpy count
        bne literal
        clc
advance:
        lda cp_dst
        adc count
        sta cp_dst
        bcc next
        inc cp_dst+1
        bcs next

fill:   and #$7f
        sta count
        tay
        take
fill_byte:
        sta (cp_dst),y
        dey
        bpl fill_byte
        sec                             ; a fill is one longer than its count
        bcs advance

done:   stx cp_src
        rts

        stream_routines
