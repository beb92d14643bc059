; The decoders for what `c64pack crunch` writes. See docs/compression.md.

.ifndef CP_DECRUNCH_INC

CP_DECRUNCH_INC = 1

.globalzp cp_src, cp_dst
.global cp_decrunch_raw, cp_decrunch_rle, cp_decrunch_fast, cp_decrunch_lz, cp_decrunch_max
.global cp_decrunch_dense, cp_decrunch_lz_small, cp_decrunch_dense_small

; Unpacks the stream at one address to another, with one of those routines.
.macro cp_decrunch routine, stream, destination
        lda #<(stream)
        sta cp_src
        lda #>(stream)
        sta cp_src+1
        lda #<(destination)
        sta cp_dst
        lda #>(destination)
        sta cp_dst+1
        jsr routine
.endmacro

.endif
