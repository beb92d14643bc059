; Copies an `img` into the open bitmap, also from its --cells form.
; Cycles: about 500 a cell

        .include "hardware.inc"
        .include "bitmap/bitmap.inc"

COLUMNS = 40
ROWS    = 25

source = cp_bitmap_other

        .bss
image:                                  ; as the macro cp_image has it
columns:     .res 1
rows:        .res 1
index_bytes: .res 1
pixels:      .res 2
index:       .res 2
screen:      .res 2
color:       .res 2
IMAGE_SIZE = * - image
left:        .res 1
row:         .res 1
offset:      .res 2                     ; of the cell, in the screen

        .code
; cp_bitmap_image: copy a picture's cells and colours, with its top left in the cell that
; cp_bitmap_x and cp_bitmap_y count to. What passes the right or lower edge is left out.
; Inputs:   A, X = the low and high byte of a cp_image
; Clobbers: A, X, Y
cp_bitmap_image:
        sta source
        stx source+1
        ldy #IMAGE_SIZE - 1
:       lda (source),y
        sta image,y
        dey
        bpl :-
        lda cp_bitmap_y
        sta row
@row:   lda row
        cmp #ROWS
        bcs @done
        asl a
        asl a
        adc row
        ldx #0
        stx offset+1
.repeat 3
        asl a
        rol offset+1
.endrepeat
        adc cp_bitmap_x
        sta offset
        bcc :+
        inc offset+1
:       lda columns
        sta left
        ldx cp_bitmap_x
@cell:  cpx #COLUMNS
        bcs :+
        jsr copy_cell
        inx
:       jsr step
        dec left
        bne @cell
        inc row
        dec rows
        bne @row
@done:  rts

; Keeps X.
copy_cell:
        move source, pixels
        ldy index_bytes
        beq @copy
        move source, index
        lda #0
        dey
        beq :+
        lda (source),y
        dey
:       sta cp_bitmap_cell+1
        lda (source),y
        jsr times_8
        add source, cp_bitmap_cell, pixels
@copy:  lda offset+1
        sta cp_bitmap_cell+1
        lda offset
        jsr times_8
        lda cp_bitmap_cell+1
        adc cp_bitmap_page
        sta cp_bitmap_cell+1
        ldy #7
:       lda (source),y
        sta (cp_bitmap_cell),y
        dey
        bpl :-

        move source, screen
        lda cp_bitmap_screen_page
        jsr copy_colors
        move source, color
        bne :+
        rts
:       lda #>COLOR_RAM
copy_colors:
        ora offset+1
        sta cp_bitmap_cell+1
        lda offset
        sta cp_bitmap_cell
        ldy #0
        lda (source),y
        sta (cp_bitmap_cell),y
        rts

; Sets cp_bitmap_cell to 8 times A and its own high byte, and clears C.
times_8:
.repeat 3
        asl a
        rol cp_bitmap_cell+1
.endrepeat
        sta cp_bitmap_cell
        rts

; Keeps X.
step:   increment offset
        increment screen
        lda color+1
        beq @pixels
        increment color
@pixels:
        ldy #index - image
        lda index_bytes
        bne :+
        ldy #pixels - image
        lda #8
:       clc
        adc image,y
        sta image,y
        lda #0
        adc image+1,y
        sta image+1,y
        rts
