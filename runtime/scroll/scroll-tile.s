; Changes a tile of the map while it scrolls.
; Cycles: 4,306 for a tile of 4x4

.include "scroll/window.inc"

FAR_OUTSIDE = 64                        ; characters

.bss
id:         .res 1
column:     .res 1                      ; the tile's last column, signed, in the window
row:        .res 1                      ; the row that is being drawn
top:        .res 1                      ; the tile's first row
tile_row:   .res 1
cells:      .res MAX_TILE_SIZE
page:       .res 1
first:      .res 1                      ; the first column that may be written
last_cell:  .res 1

target = cp_map_pointer

.code

; cp_scroll_set_tile: change the tile at a pixel, in the map and on the screens. It first waits
; for a pending frame, so the best time is before cp_scroll_update.
; Inputs:   A = the new tile's id; cp_map_x, cp_map_y
; Outputs:  C set, and nothing changed, if the pixel is outside the map
; Clobbers: A, X, Y, and what cp_map_locate sets. Main program only.
cp_scroll_set_tile:
        sta id
        jsr cp_scroll_wait
        jsr cp_map_locate
        bcs @done
        lda id
        sta (cp_map_cell),y
        ldx #AXIS_X
        jsr place
        bcs @unseen
        ldx #AXIS_Y
        jsr place
        bcs @unseen
        ldx cp_map_tile_width
        dex
        stx last_cell
        txa
        adc column
        sta column
        ldy cp_map_tile_height
@row:   dey
        sty tile_row
        tya
        clc
        adc top
        sta row
        jsr draw_row
        ldy tile_row
        bne @row
@unseen:
        clc
@done:  rts

; Finds the tile's first cell in the window, on axis X. Sets C if that is far outside.
place:  sec
        lda cp_map_x,x
        ora #FINE_BITS
        sbc cp_scroll_x,x
        tay
        lda cp_map_x + 1,x
        sbc cp_scroll_x + 1,x
        sta target
        bcs :+
        eor #$ff
:       cmp #>(8 * FAR_OUTSIDE)
        bcs @done
        tya
        .repeat 3
        lsr target
        ror
        .endrepeat
        sec
        sbc cp_map_sub_x,x
        .assert top = column + AXIS_Y, error, "column and top are a pair"
        sta column,x
        clc
@done:  rts

draw_row:
        lda cp_scroll_color_page
        beq @characters
        tay
        lda cp_map_color
        jsr read_cells
        lda #>COLOR_RAM
        jsr draw_in_place
@characters:
        lda cp_map_tiles
        ldy cp_map_tiles + 1
        jsr read_cells
        lda cp_scroll_front_page
        jsr draw_in_place

        lda cp_scroll_back_page
        sta page
        lda cp_scroll_divide
        beq @behind
        sta span
        sec
        lda row
        sbc cp_scroll_ahead_y
        tax
        sec
        lda column
        sbc cp_scroll_ahead_x
        jsr draw_cells

@behind:
        lda cp_scroll_divide
        sta first
        sec
        lda #<COLUMNS
        sbc first
        beq read
        sta span
        clc
        lda row
        adc cp_scroll_ahead_y
        tax
        clc
        lda column
        adc cp_scroll_ahead_x
        jmp draw_cells

; Reads the row of the tile from the plane at A + 256 Y.
read_cells:
        ldx tile_row
        clc
        adc cp_map_down_low,x
        sta @low + 1
        tya
        adc cp_map_down_high,x
        sta @high + 1
        ldx last_cell
        ldy id
@cell:  lda cp_map_across_low,x
@low:   adc #0
        sta target
        lda cp_map_across_high,x
@high:  adc #0
        sta target + 1
        lda (target),y
        sta cells,x
        dex
        bpl @cell
read:   rts

draw_in_place:
        sta page
        lda #0
        sta first
        lda #<COLUMNS
        sta span
        ldx row
        lda column
        ; falls through

; Writes `cells` up to column A of row X, as far as they lie in `span` columns from `first`.
draw_cells:
        cpx #<ROWS
        bcs drawn
        sec
        sbc first
        tay
        clc
        lda rows_low,x
        adc first
        sta target
        lda rows_high,x
        adc page
        sta target + 1
        ldx last_cell
next_cell:
        cpy #0
span = * - 1
        bcs :+
        lda cells,x
        sta (target),y
:       dey
        dex
        bpl next_cell
drawn:  rts

.rodata
rows_low:
.repeat SCREEN_ROWS, index
        .byte <(CORNER + index * SCREEN_COLUMNS)
.endrepeat
rows_high:
.repeat SCREEN_ROWS, index
        .byte >(CORNER + index * SCREEN_COLUMNS)
.endrepeat
