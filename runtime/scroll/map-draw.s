; Draws a window of the current map on a screen and in colour RAM.
; Cycles: 105,472 for a whole screen

.include "hardware.inc"
.include "scroll/map-tables.inc"

.bss
cp_map_draw_screen:  .res 2             ; the address of the window's first cell
cp_map_draw_columns: .res 1
cp_map_draw_rows:    .res 1

row_address: .res 2
rows_left:   .res 1
inside:      .res 1                     ; how many cells of a row the map covers

cells = cp_map_pointer

.code

; cp_map_draw: draw a window. What lies right of the map or below it is blank.
; Inputs:   cp_map_x, cp_map_y = a pixel of the first character; cp_map_draw_screen, _columns
;           (1..40) and _rows (1..25). All are kept.
; Clobbers: A, X, Y, and what cp_map_locate sets. Main program only.
cp_map_draw:
        lda cp_map_y
        pha
        lda cp_map_y + 1
        pha
        lda cp_map_draw_rows
        sta rows_left
        lda cp_map_draw_screen
        ldx cp_map_draw_screen + 1
@row:   sta row_address
        stx row_address + 1
        jsr draw_row
        clc
        lda cp_map_y
        adc #8
        sta cp_map_y
        bcc @down
        inc cp_map_y + 1
        bne @down
        dec cp_map_y + 1                ; stay below the map
        lda #$ff
        sta cp_map_y
@down:  clc
        lda row_address
        ldx row_address + 1
        adc #SCREEN_COLUMNS
        bcc :+
        inx
:       dec rows_left
        bne @row
        pla
        sta cp_map_y + 1
        pla
        sta cp_map_y
        rts

draw_row:
        jsr cp_map_locate
        lda #0
        bcs @blank
        jsr count_inside
        sta inside
        lda row_address + 1
        ldx cp_map_tiles
        ldy cp_map_tiles + 1
        jsr draw_cells
        jsr color_row
        ldy cp_map_color + 1
        beq @fixed
        ldx cp_map_color
        jsr draw_cells
        jmp @rest
@fixed: ldx cp_map_fixed_color
        ldy #0
        jsr fill
@rest:  lda inside
@blank: sta inside
        tay
        lda row_address + 1
        ldx cp_map_blank
        jsr fill
        jsr color_row
        ldx cp_map_blank_color
        ldy inside
        ; falls through

; Fills the row whose page is A with X, from cell Y on.
fill:   sta cells + 1
        lda row_address
        sta cells
        txa
        jmp @test
@cell:  sta (cells),y
        iny
@test:  cpy cp_map_draw_columns
        bcc @cell
        rts

; A = the high byte of the row's address in colour RAM.
color_row:
        lda row_address + 1
        and #3
        ora #>COLOR_RAM
        rts

; A = the window's width, or the characters from cp_map_x to the map's edge if that is less.
count_inside:
        lda cp_map_x + 1
        sta cells + 1
        lda cp_map_x
        .repeat 3
        lsr cells + 1
        ror
        .endrepeat
        eor #$ff
        sec
        adc cp_map_columns
        tax
        lda cp_map_columns + 1
        sbc cells + 1
        bne @all
        txa
        cmp cp_map_draw_columns
        bcc :+
@all:   lda cp_map_draw_columns
:       rts

; Draws `inside` cells from the plane at X + 256 Y into the row whose page is A: first all that
; come from one column of their tiles, then those from the next.
draw_cells:
        sta @store + 2
        lda row_address
        sta @store + 1
        sty @down_high + 1
        txa
        ldy cp_map_sub_y
        clc
        adc cp_map_down_low,y
        sta @across_low + 1
        lda cp_map_down_high,y
@down_high:
        adc #0
        sta @across_high + 1

        ldy cp_map_tile_width
        dey
@pass:  clc
        lda cp_map_across_low,y
@across_low:
        adc #0
        sta @table + 1
        lda cp_map_across_high,y
@across_high:
        adc #0
        sta @table + 2
        tya
        pha
        ldy #0
        sec
        sbc cp_map_sub_x
        bcs @test
        iny                             ; in the first tile, this column is left of the window
        adc cp_map_tile_width
        jmp @test
@cell:  sta @store_index + 1
        lda (cp_map_cell),y
        tax
@table: lda $ffff,x
@store_index:
        ldx #0
@store: sta $ffff,x
        iny
        txa
        adc cp_map_tile_width
@test:  cmp inside
        bcc @cell
        pla
        tay
        dey
        bpl @pass
        rts
