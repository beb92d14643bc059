; Clears, colours and shows the open bitmap.
; Cycles: 80,600 to clear

        .include "hardware.inc"
        .include "bitmap/bitmap.inc"

BITMAP_SIZE = 8000
SCREEN_SIZE = 1000

        .code
; cp_bitmap_clear: give every pixel the pen's value, whatever the clipping and XOR.
; Clobbers: A, X, Y
cp_bitmap_clear:
        lda cp_bitmap_page
        sta cp_bitmap_cell+1
        lda cp_bitmap_pattern
        ldx #>BITMAP_SIZE
        ldy #<BITMAP_SIZE
        bne fill

; cp_bitmap_colors: give every cell the same colours.
; Inputs:   A = the screen's byte, X = colour RAM's
; Clobbers: A, X, Y
cp_bitmap_colors:
        pha
        txa
        ldx #>COLOR_RAM
        jsr @fill_cells
        pla
        ldx cp_bitmap_screen_page
@fill_cells:
        stx cp_bitmap_cell+1
        ldx #>SCREEN_SIZE
        ldy #<SCREEN_SIZE

; Fills X pages and Y bytes with A, from the page in cp_bitmap_cell+1.
fill:   sty cp_bitmap_other
        ldy #0
        sty cp_bitmap_cell
@page:  sta (cp_bitmap_cell),y
        iny
        sta (cp_bitmap_cell),y
        iny
        bne @page
        inc cp_bitmap_cell+1
        dex
        bne @page
:       sta (cp_bitmap_cell),y
        iny
        cpy cp_bitmap_other
        bne :-
        rts

; cp_bitmap_show: have the VIC-II show the open bitmap.
; Inputs:   A = the background colour
; Clobbers: A
cp_bitmap_show:
        sta VIC_BACKGROUND
        lda cp_bitmap_page
        eor #$c0
        asl a
        rol a
        rol a
        and #3
        sta CIA2_PORT_A                 ; a plain store, which the disk loader allows
        lda cp_bitmap_page
        and #$20
        lsr a
        lsr a
        sta cp_bitmap_other
        lda cp_bitmap_screen_page
        asl a
        asl a
        ora cp_bitmap_other
        sta VIC_MEMORY
        lda cp_bitmap_mode
        lsr a
        lsr a
        lsr a
        ora #$08
        sta VIC_CONTROL_X
        lda #$3b
        sta VIC_CONTROL_Y
        rts
