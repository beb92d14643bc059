; Part of scroller.inc: reading the window's edges from the map.

; Offsets from cp_map_tiles.
PLANE_TILES = 0
PLANE_COLOR = 2
.assert cp_map_color = cp_map_tiles + PLANE_COLOR, lderror, "the planes' addresses must be adjacent"

STRIP_SIZE = 32
STRIP_OVER = 3                          ; 25 rows can lie in five tiles of 7; the colours come later
SLOT_SIZE  = 6                          ; a load and a store

.bss
; An x cursor's offset plus a y cursor's is the address of a tile's id.
cursor_low:     .res 4
cursor_high:    .res 4
cursor_sub:     .res 4                  ; the character within the tile
place_low:      .res 4                  ; on the screen: a column, or the offset of a row
place_high:     .res 4
unit_low:       .res 4                  ; from one tile to the next
unit_high:      .res 4
cursor_size:    .res 4
edge:           .res 3                  ; by axis, the cursor that the step leads with
covered:        .res 3                  ; by axis, the window's size, or the map's if that is less
.if HORIZONTAL
strip:          .res STRIP_SIZE * (1 + COLOR) + STRIP_OVER
.endif
.if VERTICAL
tile_starts:    .res SCREEN_COLUMNS     ; multiples of the tile width
last_tile:      .res 1                  ; the quotient and remainder of the last column by it
last_sub:       .res 1
.endif

.code

; Puts all cursors on the window's first cell.
start_edges:
        ldx #1
@pair:  inc unit_low + NEAR_X,x
        lda cp_map_width
        sta unit_low + NEAR_Y,x
        lda cp_map_width + 1
        sta unit_high + NEAR_Y,x
        lda cp_map_cells
        sta cursor_low + NEAR_Y,x
        lda cp_map_cells + 1
        sta cursor_high + NEAR_Y,x
.if VERTICAL
        lda #<CORNER
        sta place_low + NEAR_Y,x
        lda #>CORNER
        sta place_high + NEAR_Y,x
.endif
        dex
        bpl @pair
.if HORIZONTAL
        jsr start_strip
.endif
.if VERTICAL
        ldx #0
        txa
@start: sta tile_starts,x
        stx last_tile
        inx
        clc
        adc cp_map_tile_width
        cmp covered + AXIS_X
        bcc @start
        lda covered + AXIS_X
        clc
        sbc tile_starts - 1,x
        sta last_sub
.endif
        ldx #AXIS_X
        jsr @seek
        ldx #AXIS_Y
@seek:  ldy cp_scroll_x + 1,x
        lda cp_scroll_x,x
@next:  sec
        sbc #8
        bcs :+
        dey
        cpy #$ff
        beq cursors_done
:       pha
        jsr cursors_forward
        dex
        pla
        jmp @next

; Draws the window on the back screen, edge by edge, while the far cursors go to its other ends.
draw_window:
.if BOTH
        ldx #FAR_X
:       dec covered + AXIS_X
        beq :+
        inc place_low + FAR_X
        jsr cursor_forward
        jmp :-
:
.endif
.if VERTICAL
        lda #FAR_Y
        sta edge + AXIS_Y
        lda covered + AXIS_Y
.else
        lda #FAR_X
        sta edge + AXIS_X
        lda covered + AXIS_X
.endif
@edge:  pha
.if VERTICAL
        jsr draw_characters_row
.else
        jsr draw_edges
.endif
.if COLOR
        lda cp_scroll_color_page
        beq :+
    .if VERTICAL
        jsr paint_row
    .else
        ldx #PLANE_COLOR
        jsr fetch_column
        jsr put_upper
        jsr put_lower
    .endif
:
.endif
        pla
        tay
        dey
        beq cursors_done
.if VERTICAL
        clc
        lda place_low + FAR_Y
        adc #SCREEN_COLUMNS
        sta place_low + FAR_Y
        bcc :+
        inc place_high + FAR_Y
:       ldx #FAR_Y
.else
        inc place_low + FAR_X
        ldx #FAR_X
.endif
        jsr cursor_forward
        tya
        bne @edge
cursors_done:
        rts

; Steps both cursors of axis X, and leaves X at the far one. Keeps Y.
cursors_forward:
        jsr cursor_forward
        inx
        txa
        sta edge - 1,x
cursor_forward:
        inc cursor_sub,x
        lda cursor_sub,x
        eor cursor_size,x
        bne @done
        sta cursor_sub,x
        clc
        lda cursor_low,x
        adc unit_low,x
        sta cursor_low,x
        lda cursor_high,x
        adc unit_high,x
        sta cursor_high,x
@done:  rts

cursors_backward:
        txa
        sta edge,x
        jsr cursor_backward
        inx
cursor_backward:
        lda cursor_sub,x
        bne @within
        sec
        lda cursor_low,x
        sbc unit_low,x
        sta cursor_low,x
        lda cursor_high,x
        sbc unit_high,x
        sta cursor_high,x
        lda cursor_size,x
        sta cursor_sub,x
@within:
        dec cursor_sub,x
        rts

.if HORIZONTAL

; Blanks the strips, for the rows below a low map, and fits fetch_column to the tiles.
start_strip:
        ldx #STRIP_SIZE - 1
:       lda cp_map_blank
        sta strip,x
    .if COLOR
        lda cp_map_blank_color
        sta strip + STRIP_SIZE,x
    .endif
        dex
        bpl :-
        lda cp_map_width
        sta width_low
        lda cp_map_width + 1
        sta width_high
        ldx cp_map_tile_height
        stx tile_height
        lda slot_offsets - 1,x
        clc
        adc #<(fetch_slots - fetch_end)
        sta fetch_entry
        rts

; Reads the column that the step brings in from plane X, in whole tiles, into that plane's strip.
; The window's first row is then cursor_sub + NEAR_Y bytes into the strip.
fetch_column:
        txa
    .if COLOR
        .assert PLANE_COLOR * 16 = STRIP_SIZE, error, "the shifts turn a plane into its strip"
        .repeat 4
        asl
        .endrepeat
    .endif
        pha
        clc
        adc cursor_sub + NEAR_Y
        adc covered + AXIS_Y
        sta strip_end
        ldy edge + AXIS_X
        lda cursor_low,y
        adc cursor_low + NEAR_Y
        sta tile_address
        lda cursor_high,y
        adc cursor_high + NEAR_Y
        sta tile_address + 1
        lda cursor_sub,y
        tay
        lda cp_map_tiles,x
        adc cp_map_across_low,y
        sta table
        lda cp_map_tiles + 1,x
        adc cp_map_across_high,y
        sta table + 1
        ldy cp_map_tile_height
@aim:   ldx slot_offsets - 1,y
        lda table
        adc cp_map_down_low - 1,y
        sta fetch_slots + 1,x
        lda table + 1
        adc cp_map_down_high - 1,y
        sta fetch_slots + 2,x
        dey
        bne @aim
        pla
        jmp fetch_tile

fetch_slots:
    .repeat MAX_TILE_SIZE, slot
        lda $ffff,y
        sta strip + MAX_TILE_SIZE - 1 - slot,x
    .endrepeat
        lda tile_address
        adc #0
width_low = * - 1
        sta tile_address
        lda tile_address + 1
        adc #0
width_high = * - 1
        sta tile_address + 1
        txa
        adc #0
tile_height = * - 1
fetch_tile:
        tax
        ldy $ffff
tile_address = * - 2
        cpx #0
strip_end = * - 1
        bcc fetch_slots
fetch_entry = * - 1
fetch_end:
        rts

; X = where the window starts in a strip, Y = the column that the step brings in.
.macro edge_column
        ldx edge + AXIS_X
        ldy place_low,x
        ldx cursor_sub + NEAR_Y
.endmacro

.rodata
slot_offsets:
    .repeat MAX_TILE_SIZE, row
        .byte (MAX_TILE_SIZE - 1 - row) * SLOT_SIZE
    .endrepeat
.code

.endif

.if VERTICAL

.bss
passes_left:    .res 1
pass_sub:       .res 1
pass_tile:      .res 1
longer_passes:  .res 1
.code

draw_characters_row:
        ldx #PLANE_TILES
        lda cp_scroll_back_page
        ; falls through

; Draws the row that the step brings in from plane X, on the screen whose page is A. Each pass
; takes the same character of every tile.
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
        clc
        lda cp_map_tiles,x
        adc cp_map_down_low,y
        sta table
        lda cp_map_tiles + 1,x
        adc cp_map_down_high,y
        sta table + 1
        lda cp_map_tile_width
        sta passes_left
        lda last_sub
        sta longer_passes
        ldx last_tile
        ldy cursor_sub + NEAR_X

@pass:  sty pass_sub
        stx pass_tile
        clc
        lda table
        adc cp_map_across_low,y
        sta @cell + 1
        lda table + 1
        adc cp_map_across_high,y
        sta @cell + 2
@id:    ldy $ffff,x
@cell:  lda $ffff,y
        ldy tile_starts,x
@store: sta $ffff,y
        dex
        bpl @id

        dec passes_left
        beq @done
        inc @store + 1
        bne :+
        inc @store + 2
:       ldy pass_sub
        iny
        cpy cp_map_tile_width
        bcc :+
        ldy #0
        inc @id + 1
        bne :+
        inc @id + 2
:       ldx pass_tile
        lda longer_passes
        dec longer_passes
        cmp #0
        bne @pass
        dex
        bpl @pass
@done:  rts

.endif
