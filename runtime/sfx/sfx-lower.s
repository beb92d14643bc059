; Moves a backward stream down, by at least a page, for a program that starts below it.

        .import sfx_move_from, sfx_move_to, sfx_move_pages

        .segment "BOOT"
        ldx #<sfx_move_pages
from:   lda sfx_move_from,y
to:     sta sfx_move_to,y
        iny
        bne from
        inc from+2
        inc to+2
        dex
        bne from
