; How the decoders read their stream and write their output.
;
; X is the low byte of the stream's address and Y that of the output's. The high bytes stand in
; the instructions, which are patched at each new page. They are assembled as STREAM and OUTPUT,
; so that the host can tell these accesses apart when an output fills all 64 KB. For the same
; reason, only cp_dst and the first word of the scratch may point into the output.
;
; With PIECES defined, the decoder is the loader's: cp_src is past the format byte, and after the
; last byte of each page cp_refill points cp_src at the next piece and keeps all registers.

        .importzp cp_src, cp_dst, cp_decrunch_scratch
.ifdef PIECES
        .import cp_refill
.endif

STREAM = $ff00
OUTPUT = $fe00

stream_sites .set 0
output_sites .set 0

; Exports the entry point that follows as cp_decrunch_NAME or cp_pieces_NAME.
.macro decoder_entry name
  .ifdef PIECES
        .export .ident(.concat("cp_pieces_", name)) := *
  .else
        .export .ident(.concat("cp_decrunch_", name)) := *
  .endif
.endmacro

; Does `operation` on the stream's next byte, or on one `ahead` in its page, without stepping on.
.macro peek operation, ahead
        .ident(.sprintf("stream_site%d", stream_sites)) = * + 2
stream_sites .set stream_sites + 1
  .ifblank ahead
        operation STREAM,x
  .else
        operation STREAM+ahead,x
  .endif
.endmacro

; Steps past a byte of the stream. Keeps A, C and V. At the end of a page it branches to `detour`,
; which is a cycle faster than going without.
.macro step detour
        inx
  .ifblank detour
        bne *+5
        jsr next_stream_page
  .else
        beq detour
        .ident(.concat(.string(detour), "_back")) = *
  .endif
.endmacro

; Reads the stream's next byte into A.
.macro take detour
        peek lda
        step detour
.endmacro

; Stores A at the output's next byte, without stepping on.
.macro poke
        .ident(.sprintf("output_site%d", output_sites)) = * + 2
output_sites .set output_sites + 1
        sta OUTPUT,y
.endmacro

; The way round for a `step name`.
.macro stream_detour name
name:   jsr next_stream_page
        jmp .ident(.concat(.string(name), "_back"))
.endmacro

; Sets X for the byte after the format byte.
.macro open_stream
        ldx cp_src
  .ifndef PIECES
        inx
        bne *+4
        inc cp_src+1
  .endif
        jsr patch_stream_sites
.endmacro

; The routines behind `step` and `open_stream`, after their last use. They keep A, Y, C and V.
.macro stream_routines
next_stream_page:
  .ifdef PIECES
        jsr cp_refill
        ldx cp_src
  .else
        inc cp_src+1
  .endif
patch_stream_sites:
        pha
        lda cp_src+1
  .repeat stream_sites, site
        sta .ident(.sprintf("stream_site%d", site))
  .endrepeat
        pla
        rts
.endmacro

; Makes A the page of each `poke`.
.macro patch_output_sites
  .repeat output_sites, site
        sta .ident(.sprintf("output_site%d", site))
  .endrepeat
.endmacro
