; A self-extractor for any of the stream decoders. After the BASIC line come LINE, BOOT, the
; stream and the main area.
; It moves those two up, by at least a page, so that the program can unpack from below.

        .include "copy.inc"
        .importzp cp_src, cp_dst
        .import sfx_move_from, sfx_move_to, sfx_move_pages, sfx_stream, sfx_output, sfx_decoder

        .segment "BOOT"
        ldy #0
        ldx #<sfx_move_pages
        copy_pages sfx_move_from, sfx_move_to, dec

        .segment "BOOT_END"
        jmp unpack

        .segment "STARTUP"
unpack: lda #<sfx_stream
        sta cp_src
        lda #>sfx_stream
        sta cp_src+1
        lda #<sfx_output
        sta cp_dst
        lda #>sfx_output
        sta cp_dst+1
        jsr sfx_decoder
