; Finds an id in the directory of a cartridge or a program. It does not patch itself.
; Import: cp_directory, the list of blocks that docs/image-formats.md describes.

        .include "loader/loader.inc"

        .export cp_directory_find
        .import cp_directory
        .importzp cp_src, cp_dst

BLOCK_SIZE      = 6

        .segment "DIRECTORY"
; cp_directory_find: find where the position of a load is stored.
; Inputs:   cp_dst = id
; Outputs:  X = bank and cp_src = address, or X = NO_BANK
; Clobbers: A, Y
; Cycles:   about 80, and 45 for each earlier block
cp_directory_find:
        lda #<cp_directory
        ldx #>cp_directory
        stx cp_src + 1
@block: sta cp_src
        ldy #0
        lda cp_dst
        sec
        sbc (cp_src),y
        tax
        iny
        lda cp_dst + 1
        sbc (cp_src),y
        iny
        cmp #0
        bne @later
        txa
        cmp (cp_src),y
        bcc @found
@later: ldx #NO_BANK
        lda (cp_src),y
        beq @done
        lda cp_src
        clc
        adc #BLOCK_SIZE
        bcc @block
        inc cp_src + 1
        bcs @block              ; always

@found: sta cp_dst
        asl
        adc cp_dst
        iny
        adc (cp_src),y          ; no block crosses a page
        pha
        iny
        lda (cp_src),y
        pha
        iny
        lax (cp_src),y
        pla
        sta cp_src + 1
        pla
        sta cp_src
@done:  rts
