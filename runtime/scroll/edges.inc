; Part of scroller.inc: reading the window's edges from the map.

; Offsets from cp_map_tiles.
PLANE_TILES = 0
PLANE_COLOR = 2

.if HORIZONTAL

PUSH_SIZE = 4                           ; a load and a push

; Makes fetch_column start its first tile at the window's last row.
.macro aim_at_last_row
        ldy cursor_sub + FAR_Y
        lda push_offsets,y
        sta first_tile
.endmacro

.code

; Pushes the column that the step brings in, from plane X, its bottom cell first. It does not
; return: it goes on to put_column or to colors_fetched, which pop the cells.
fetch_column:
    .if COLOR
        stx fetched_plane
    .endif
        ldy edge + AXIS_X
        clc
        lda cursor_low,y
        adc cursor_low + FAR_Y
        sta @first_low + 1
        lda cursor_high,y
        adc cursor_high + FAR_Y
        sta table + 1
        lda cursor_sub,y
        tay
        lda cp_map_tiles,x
        adc cp_map_across_low,y
        sta @aim_low + 1
        lda cp_map_tiles + 1,x
        adc cp_map_across_high,y
        sta @aim_high + 1

        ldy cursor_last + FAR_Y
@aim:   ldx push_offsets,y
        lda cp_map_down_low,y
@aim_low:
        adc #0
        sta pushes + 1,x
        lda cp_map_down_high,y
@aim_high:
        adc #0
        sta pushes + 2,x
        dey
        bpl @aim

        tsx
        txa
        sbc #<(ROWS - 2)                ; C is clear
        sta stack_mark
        ldy covered + AXIS_Y
        cpy #<ROWS
        bcs @blanks_pushed
    .if COLOR
        lda fetched_plane
        lsr
        tax
        lda cp_map_blank,x
    .else
        lda cp_map_blank
    .endif
:       pha                             ; below a low map
        iny
        cpy #<ROWS
        bcc :-
@blanks_pushed:
    .if VERTICAL
        aim_at_last_row
    .endif
        ldy #0
        sty table
@first_low:
        ldy #0
        lda (table),y
        tax
        bcs pushes
first_tile = * - 1

; A cell of a tile each, from its bottom. C stays set.
pushes:
    .repeat MAX_TILE_SIZE
        lda $ffff,x
        pha
    .endrepeat
        tya
        sbc #0
width_low = * - 1
        tay
        lda table + 1
        sbc #0
width_high = * - 1
        sta table + 1
        tsx
        cpx #0
stack_mark = * - 1
        lda (table),y
        tax
        bcs pushes
whole_tile = * - 1
pushes_end:
        ldx stack_mark                  ; drop the cells above the window
        dex
        txs
        ldx edge + AXIS_X
        ldy place_low,x
    .if COLOR
        lda #0
fetched_plane = * - 1
        beq put_column
        jmp colors_fetched
    .endif

; Pops the cells down column Y of the back screen.
put_column:
        put_characters

.rodata
; By a cell's row in its tile.
push_offsets:
    .repeat MAX_TILE_SIZE, row
        .byte (MAX_TILE_SIZE - 1 - row) * PUSH_SIZE
    .endrepeat

.endif

.if VERTICAL

.bss
tile_starts:    .res SCREEN_COLUMNS     ; multiples of the tile width
last_tile:      .res 1                  ; the quotient and remainder of the last column by it
last_sub:       .res 1

.code

    .if COLOR
draw_colors_row:
        ldx #PLANE_COLOR
        lda #>COLOR_RAM
        bne draw_row
    .endif
draw_characters_row:
        ldx #PLANE_TILES
        lda cp_scroll_back_page

; Draws the row that the step brings in from plane X, on the screen whose page is A. Each pass
; takes the same character of every tile; those after the first last_sub + 1 have one tile less.
draw_row:
        ldy edge + AXIS_Y
        ora place_high,y
        sta @store + 2
        lda place_low,y
        sta @store + 1
        clc
        lda cursor_low,y
        adc cursor_low + NEAR_X
        sta @id + 1
        lda cursor_high,y
        adc cursor_high + NEAR_X
        sta @id + 2
        lda cursor_sub,y
        tay
        lda cp_map_tiles,x
        adc cp_map_down_low,y
        sta @aim_low + 1
        lda cp_map_tiles + 1,x
        adc cp_map_down_high,y
        sta @aim_high + 1
        ldy cursor_sub + NEAR_X
        ldx last_tile
        lda last_sub
        jsr @passes
        lda cursor_last + NEAR_X
        clc
        sbc last_sub
        bmi @done
        ldx last_tile
        dex
        bmi @done

; Makes A + 1 passes over tiles 0 to X, starting with character Y.
@passes:
        sta table
        stx @tiles + 1
        clc
@pass:  sty table + 1
        lda cp_map_across_low,y
@aim_low:
        adc #0
        sta @cell + 1
        lda cp_map_across_high,y
@aim_high:
        adc #0
        sta @cell + 2
@tiles: ldx #0
@id:    ldy $ffff,x
@cell:  lda $ffff,y
        ldy tile_starts,x
@store: sta $ffff,y
        dex
        bpl @id
        inc @store + 1
        beq @next_page
@next:  ldy table + 1
        cpy cursor_last + NEAR_X
        iny
        bcs @next_tile
@count: dec table
        bpl @pass
@done:  rts

@next_page:
        inc @store + 2
        bne @next
@next_tile:
        clc
        ldy #0
        inc @id + 1
        bne @count
        inc @id + 2
        bne @count

.endif
.code
