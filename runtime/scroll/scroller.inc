; The scroller. A variant defines AXES, COLOR and COMPACT, and the text NAME that its exports
; start with.
;
; The VIC-II shifts the picture by up to 7 pixels. Each further character is a step: the back
; screen is built from the front one in SLICES of columns, one a frame, gets its new edge from the
; map, and the two change places. Colour RAM has no second buffer, so it is shifted all at once
; between two showings, in a frame that has no slice.

.include "scroll/window.inc"

.import cp_scroll_max_speed, cp_scroll_ntsc, cp_scroll_stolen

.export .ident(.concat(NAME, "_start"))  := start
.export .ident(.concat(NAME, "_update")) := update
.export .ident(.concat(NAME, "_show"))   := show
.export .ident(.concat(NAME, "_paint"))  := paint

HORIZONTAL = AXES <> CP_SCROLL_V
VERTICAL   = AXES <> CP_SCROLL_H
BOTH       = AXES = CP_SCROLL_8WAY

FRAMES = 8 / .max(cp_scroll_max_speed, 1) ; the least that a step lasts
SLICES = .max(FRAMES - COLOR, 1)

; Colour RAM is shifted in two bands of rows.
UPPER_ROWS = ROWS / 2
LOWER_ROWS = ROWS - UPPER_ROWS

; The side borders close in to hide a moving edge, or the split's writes.
NARROW = HORIZONTAL | HAS_PANEL

; Cursors follow the window's edges through the map.
NEAR_X = AXIS_X
FAR_X  = AXIS_X + 1
NEAR_Y = AXIS_Y
FAR_Y  = AXIS_Y + 1

.include "scroll/budget.inc"

.zeropage
table:          .res 2                  ; scratch of updates and of painting, which never overlap

.bss
cleared:
; The latest update's registers, in the order of cp_scroll_control_x.
next_control_x: .res 1
next_control_y: .res 1
next_memory:    .res 1
mode_x:         .res 1                  ; the same without fine scroll
mode_y:         .res 1
first_column:   .res 1                  ; of the slice that is being copied
.if COLOR
colors_stale:   .res 1                  ; the latest update flipped the screens
taken:          .res 1                  ; its registers are on display
.endif

.code
.include "scroll/start.inc"
.include "scroll/motion.inc"
.if BOTH
    .include "scroll/plan-8way.inc"
.else
    .include "scroll/plan-axis.inc"
.endif
.include "scroll/edges.inc"
.if COMPACT
    .include "scroll/loops.inc"
.else
    .include "scroll/unrolled.inc"
.endif

; Copies slice X of the front screen to the back one, shifted by the step.
copy_slice:
        lda slice_starts + 1,x
        ldy slice_starts,x
; The same for the columns from Y up to A.
copy_part:
.if HORIZONTAL
        ldx step_x                      ; the new edge has no source
        beq @clipped
        bmi @left
        cmp #<COLUMNS
        bcc @clipped
        sbc #1
        bcs @clipped
@left:  cpy #0
        bne @clipped
        iny
@clipped:
.endif
        sty first_column
        cmp first_column
        beq @empty
        bcc @empty
        jmp copy_columns
@empty: rts

; Draws the back screen's new edges, once the cursors have stepped.
draw_edges:
.if BOTH
        lda step_y
        beq :+
        jsr draw_characters_row
:       lda step_x
        bne :+
        rts
:
.endif
.if HORIZONTAL
        ldx #PLANE_TILES
        jsr fetch_column
        jmp put_column
.else
        jmp draw_characters_row
.endif

swap_screens:
        lda cp_scroll_front_page
        ldx cp_scroll_back_page
        sta cp_scroll_back_page
        stx cp_scroll_front_page
        lda next_memory
        eor #<((cp_scroll_screen_a ^ cp_scroll_screen_b) >> 6)
        sta next_memory
        rts

flip:   jsr swap_screens
.if COLOR
        lda cp_scroll_color_page
        sta colors_stale
.endif
        ; falls through

; Hands the frame to the interrupt.
publish:
.if HORIZONTAL
        lda cp_scroll_x
        and #FINE_BITS
        eor mode_x
        sta next_control_x
.endif
.if VERTICAL
        lda cp_scroll_y
        and #FINE_BITS
        eor mode_y
        sta next_control_y
.endif
        inc cp_scroll_pending
        clc
        rts

.macro take_registers
        lda next_control_x
        sta cp_scroll_control_x
        lda next_control_y
        sta cp_scroll_control_y
        lda next_memory
        sta cp_scroll_memory
        lda cp_scroll_front_page
        ora #>SPRITE_POINTERS
        sta cp_scroll_pointer_page
.endmacro

; cp_scroll_show: display the latest frame. Call it every frame, at CP_SCROLL_SHOW_LINE.
; Outputs:  A = cp_scroll_pointer_page
; Clobbers: flags. Keeps X, Y.
; Cycles:   at most 90
show:
.if COLOR
        lda #<PAINTS_EARLY
        bne @write
        lda cp_scroll_pending
        beq @write
        jsr take
.else
        lda cp_scroll_pending
        beq @write
        dec cp_scroll_pending
        take_registers
.endif
@write: lda cp_scroll_control_x
        sta VIC_CONTROL_X
        lda cp_scroll_control_y
        sta VIC_CONTROL_Y
        lda cp_scroll_memory
        sta VIC_MEMORY
        lda cp_scroll_pointer_page
.if .not COLOR
paint:
.endif
        rts

.if COLOR
take:   sta taken
        take_registers
        rts

; cp_scroll_paint: bring colour RAM up to date. Call it every frame at cp_scroll_paint_line; if
; that is CP_SCROLL_SHOW_LINE, after cp_scroll_show. It clears I while it works, so the
; interrupt must have been acknowledged and the next one armed.
; Clobbers: A, X, Y
paint:  lda #<PAINTS_EARLY
        and cp_scroll_pending
        beq :+
        jsr take
:       lsr taken
        bcc @done
        lda colors_stale
        beq @release
        php
        cli
        jsr paint_upper
@wait_for_last_row:
        lda VIC_RASTER
        cmp #<(LAST_FETCH + 1)
        bcs @lower
        cmp #<PAINT_LINE
        bcs @wait_for_last_row
@lower: jsr paint_lower
        plp
        lda #0
        sta colors_stale
@release:
        sta cp_scroll_pending
@done:  rts

paint_upper:
    .if HORIZONTAL
        lda step_x
        beq :+
        ldx #PLANE_COLOR
        jsr fetch_column
:
    .endif
        jsr shift_upper
    .if VERTICAL
        lda step_y
        bmi paint_row
    .endif
        rts

paint_lower:
    .if VERTICAL
        jsr shift_lower
        ldx step_y
        dex
        beq paint_row
        rts

paint_row:
        ldx #PLANE_COLOR
        lda #>COLOR_RAM
        jmp draw_row
    .else
        jmp shift_lower
    .endif
.endif

.bss
CLEARED_SIZE = * - cleared
.assert CLEARED_SIZE < 256, error, "one index clears the variables"
