; Part of scroller.inc: starting at a position.

VIEW_WIDTH  = 8 * (COLUMNS - HORIZONTAL)
VIEW_HEIGHT = 8 * (ROWS - VERTICAL) - VERTICAL * PANEL_BELOW
SCREEN_BANK = BANK_BITS - cp_scroll_screen_a / $4000

; cp_scroll_start: draw the current map at the goal, at rest, and hand that frame to the interrupt.
; Inputs:   cp_scroll_goal_x, cp_scroll_goal_y; they are kept within the map, and rounded down to
;           a character on an axis that does not scroll
; Clobbers: A, X, Y. Takes about five frames.
start:  lda #0
        sta cp_scroll_pending
        ldx #<CLEARED_SIZE
:       sta cleared - 1,x
        dex
        bne :-
.if COLOR
        lda cp_map_color + 1
.endif
        sta cp_scroll_color_page
        jsr start_video
        ldx #AXIS_Y
        ldy cp_map_tile_height
        jsr start_axis
        ldx #AXIS_X
        ldy cp_map_tile_width
        jsr start_axis
        jsr start_cursors
        jsr start_colors
        jsr draw_window
        lda #>cp_scroll_screen_b
        sta cp_scroll_back_page
        jsr start_plan
        jmp publish

start_video:
        lda cp_map_mode
        and #CP_MAP_MULTICOLOR
        ora #<(NARROW * FINE_BITS + (1 - NARROW) * WIDE)
.if HORIZONTAL
        sta mode_x
.endif
        sta next_control_x
        sta cp_scroll_control_x
        lda cp_map_mode
        and #CP_MAP_ECM
        ora #DISPLAY_ON | (VERTICAL * FINE_BITS + (1 - VERTICAL) * (TALL | RESTING_Y))
.if VERTICAL
        sta mode_y
.endif
        sta next_control_y
        ora #BLACK_MODE
        sta cp_scroll_control_y
        lda cp_map_charset + 1
        charset_bits
        ora #<(cp_scroll_screen_a >> 6)
        sta next_memory
        sta cp_scroll_memory
        lda #>cp_scroll_screen_a
        sta cp_scroll_front_page
        sta cp_scroll_back_page         ; until the window is drawn
        ora #>SPRITE_POINTERS
        sta cp_scroll_pointer_page
        lda CIA2_PORT_A
        and #<~BANK_BITS
        ora #<SCREEN_BANK
        sta CIA2_PORT_A
        lda #<HAS_PANEL                 ; which sets them at the right time
        bne started_video
        set_backgrounds cp_map_backgrounds
started_video:
        rts

; Sets the limit and the position on axis X, whose tiles have Y characters.
start_axis:
        dey
        tya
        sta cursor_last,x
        sta cursor_last + 1,x
        lda cp_map_columns + 1,x
        sta cp_scroll_limit_x + 1,x
        bne @covers
        lda cp_map_columns,x
        cmp window_size,x
        bcc :+
@covers:
        lda window_size,x
:       sta covered,x
        lda cp_map_columns,x
        ldy #3
:       asl
        rol cp_scroll_limit_x + 1,x
        dey
        bne :-
        sec
        sbc view_size,x
        sta cp_scroll_limit_x,x
        lda cp_scroll_limit_x + 1,x
        sbc view_size + 1,x
        bcs :+
        tya
        sta cp_scroll_limit_x,x
:       sta cp_scroll_limit_x + 1,x
        tya
        sta cp_scroll_speed_x,x
        sta cp_scroll_speed_x + 1,x
        sta cp_scroll_fraction_x,x
        sta cp_scroll_ahead_x,x
        jsr clamp_goal
        lda cp_scroll_goal_x,x
.if BOTH
        sta scout,x
.else
        cpx #AXIS
        beq :+
        and #<~FINE_BITS
:
.endif
        sta cp_scroll_x,x
        lda cp_scroll_goal_x + 1,x
        sta cp_scroll_x + 1,x
.if BOTH
        sta scout + 1,x
.endif
        rts

fill_value = first_column
edges_left = first_column

; Blanks the window, for where a small map ends, and gives the rest the fixed colour.
start_colors:
        ldx #<ROWS
        ldy #<COLUMNS
        lda cp_map_blank
        sta fill_value
        lda #>cp_scroll_screen_a
        jsr fill
        lda #>cp_scroll_screen_b
        jsr fill
        lda cp_map_blank_color
        jsr fill_colors
        ldx covered + AXIS_Y
        ldy covered + AXIS_X
        lda cp_map_fixed_color
fill_colors:
        sta fill_value
        lda #>COLOR_RAM
; Fills X rows of Y cells of the window, on the screen whose page is A. Returns the window's
; size in X and Y.
fill:   ora #>CORNER
        sta table + 1
        sty @columns + 1
        lda #<CORNER
@row:   sta table
@columns:
        ldy #0
        lda fill_value
:       dey
        sta (table),y
        bne :-
        clc
        lda table
        adc #SCREEN_COLUMNS
        bcc :+
        inc table + 1
:       dex
        bne @row
        ldx #<ROWS
        ldy #<COLUMNS
        rts

; Puts all cursors on the window's first cell, and fits the edge routines to the map.
start_cursors:
        ldx #1
@pair:  inc unit_low + NEAR_X,x
        lda cp_map_width
        sta unit_low + NEAR_Y,x
.if HORIZONTAL
        sta width_low
.endif
        lda cp_map_width + 1
        sta unit_high + NEAR_Y,x
.if HORIZONTAL
        sta width_high
.endif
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
        ldx cursor_last + FAR_Y
        lda push_offsets,x
        clc
        adc #<(pushes - pushes_end)
        sta whole_tile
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
        iny
        lda cp_scroll_x,x
@next:  sec
        sbc #8
        bcs :+
        dey
        beq started
:       pha
        jsr cursors_forward
        pla
        jmp @next

; The window is drawn as a series of edges: rows if there are any, else columns.
SWEEP   = VERTICAL * AXIS_Y
BREADTH = AXIS_Y - SWEEP

; Draws the window on the back screen, while the far cursors go to its other ends.
draw_window:
.if HORIZONTAL
        ldx #BREADTH + 1
        ldy covered + BREADTH
:       dey
        beq :+
        inc place_low,x
        jsr cursor_forward
        jmp :-
:
.endif
.if .not VERTICAL
        aim_at_last_row
.endif
        lda #SWEEP + 1
        sta edge + SWEEP
        lda covered + SWEEP
        sta edges_left
draw_next_edge:
.if VERTICAL
        jsr draw_characters_row
.else
        jsr draw_edges
.endif
.if COLOR
        lda cp_scroll_color_page
        beq :+
    .if VERTICAL
        jsr draw_colors_row
    .else
        jsr paint_colors
    .endif
:
.endif
        dec edges_left
        beq started
.if VERTICAL
        clc
        lda place_low + FAR_Y
        adc #SCREEN_COLUMNS
        sta place_low + FAR_Y
        bcc :+
        inc place_high + FAR_Y
:
.else
        inc place_low + FAR_X
.endif
        ldx #SWEEP + 1
        jsr cursor_forward
        jmp draw_next_edge
started:
        rts

.rodata
window_size:    .lobytes COLUMNS, 0, ROWS
view_size:      .word VIEW_WIDTH, VIEW_HEIGHT
.code
