; Moves a backward stream down, by at least a page, for a program that starts below it.

        .include "copy.inc"
        .import sfx_move_from, sfx_move_to, sfx_move_pages

        .segment "BOOT"
        ldx #<sfx_move_pages
        copy_pages sfx_move_from, sfx_move_to, inc
