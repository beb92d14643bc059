; The scroller. A variant defines AXES, COLOR and COMPACT, and the text NAME that its exports
; start with.
;
; The VIC-II shifts the picture by up to 7 pixels. Each further character is a step: the back
; screen is built from the front one in SLICES of columns, one a frame, gets its new edge from the
; map, and the two change places. Colour RAM has no second buffer, so it is shifted all at once
; between two showings, in a frame that has no slice.

.include "opcodes.inc"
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
first_column:   .res 1                  ; of the slice that is being copied
.if COLOR
colors_stale:   .res 1                  ; the latest update flipped the screens
.endif

.code
.include "scroll/cursors.inc"
.include "scroll/motion.inc"
.if BOTH
    .include "scroll/plan-8way.inc"
.else
    .include "scroll/plan-axis.inc"
.endif
.if COMPACT
    .include "scroll/loops.inc"
.else
    .include "scroll/unrolled.inc"
.endif
.include "scroll/edges.inc"
.include "scroll/start.inc"
.include "scroll/display.inc"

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
        jmp fetch_column
.else
        jmp draw_characters_row
.endif

.bss
CLEARED_SIZE = * - cleared
.assert CLEARED_SIZE < 256, error, "one index clears the variables"
