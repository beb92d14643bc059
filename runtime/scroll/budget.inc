; Part of scroller.inc: what the settings cost at worst, over all tile sizes, and their refusal.
; The tests hold these sums against counted cycles.

.export .ident(.concat(NAME, "_paint_line")): absolute    = PAINT_LINE
.export .ident(.concat(NAME, "_frame_cycles")): absolute  = FRAME_CYCLES
.export .ident(.concat(NAME, "_paint_cycles")): absolute  = PAINT_CYCLES

.assert (cp_scroll_screen_a | cp_scroll_screen_b) & $3ff = 0 .and cp_scroll_screen_a <> cp_scroll_screen_b .and cp_scroll_screen_a / $4000 = cp_scroll_screen_b / $4000, lderror, "cp_scroll_screen_a and cp_scroll_screen_b must be two multiples of $400 in one 16 KB bank"
.assert cp_scroll_screen_a & $7000 <> $1000 .and cp_scroll_screen_b & $7000 <> $1000, lderror, "the VIC-II sees the character ROM at $1000-$1FFF and $9000-$9FFF: move the scroller's screens"
.assert cp_scroll_screen_a & $f000 <> $d000 .and cp_scroll_screen_b & $f000 <> $d000, lderror, "the scroller cannot write screens under I/O: move them out of $D000-$DFFF"
.assert cp_scroll_max_speed >= 1 .and cp_scroll_max_speed <= 8, lderror, "cp_scroll_max_speed must be 1 to 8 pixels a frame"
.assert COLUMNS > HORIZONTAL .and ROWS > VERTICAL, lderror, "the window needs a column and a row, and one more on each axis that scrolls"
.assert cp_scroll_left >= 0 .and cp_scroll_left + COLUMNS <= SCREEN_COLUMNS - NARROW - (1 - HORIZONTAL) * HAS_PANEL, lderror, "the window is too wide: cp_scroll_left + cp_scroll_columns may be 39 when scrolling sideways, else 40, or 38 with a panel"
.assert cp_scroll_top >= 0 .and END_ROW <= SCREEN_ROWS - VERTICAL * HAS_PANEL, lderror, "the window is too high: cp_scroll_top + cp_scroll_rows may be 25, or 24 when scrolling vertically with a panel"

        split_lines VERTICAL

; CPU cycles, wherever the code and the map lie in their pages. Moving a block of cells costs so
; much a cell, a row, a column and a block.
.if COMPACT
PER_CELL         = 16
PER_ROW          = 50
PER_COLUMN       = 0
PER_COLOR_COLUMN = 0
PER_BLOCK        = 400
PER_BAND         = 480
PER_PUT          = 27
.else
PER_CELL         = 9
PER_ROW          = 0
PER_COLUMN       = 14 + 4 * VERTICAL
PER_COLOR_COLUMN = 9 - (AXES = CP_SCROLL_V)
PER_BLOCK        = 120 + 100 * BOTH
PER_BAND         = 80 + 60 * BOTH
PER_PUT          = 9
.endif
ONE_COLUMN   = PER_CELL * ROWS + PER_COLUMN
ONE_ROW      = PER_CELL * (COLUMNS - HORIZONTAL) + PER_ROW + HORIZONTAL * PER_PUT
FETCH_CYCLES = HORIZONTAL * .max(37 * ROWS + 190, 12 * ROWS + 530)
ROW_CYCLES   = VERTICAL * (25 * COLUMNS + 650)
EDGE_CYCLES  = FETCH_CYCLES + HORIZONTAL * (PER_PUT * ROWS + 30) + ROW_CYCLES
PLAN_CYCLES  = 450 + 350 * BOTH         ; an update and a show, with nothing to build

; The edges' cost in columns of the copy, by which the slices are balanced.
EDGE_COLUMNS = EDGE_CYCLES / .max(ONE_COLUMN, 1)
SLICE_SHARE  = .min((COLUMNS + (2 - BOTH) * EDGE_COLUMNS) / SLICES + 1, COLUMNS)
EDGE_SHARE   = .min(COLUMNS / SLICES + 1, COLUMNS - HORIZONTAL)
BUILD_CYCLES = .max(SLICE_SHARE * ONE_COLUMN, EDGE_SHARE * (ONE_COLUMN - VERTICAL * PER_CELL) + EDGE_CYCLES) + PER_ROW * ROWS + PER_BLOCK

BAND_CYCLES  = PER_COLOR_COLUMN * COLUMNS + PER_BAND + COMPACT * VERTICAL * ONE_ROW / 2
UPPER_CYCLES = BAND_CYCLES + UPPER_ROWS * ONE_ROW + FETCH_CYCLES + ROW_CYCLES + 100
LOWER_CYCLES = BAND_CYCLES + LOWER_ROWS * ONE_ROW
PAINT_CYCLES = COLOR * (UPPER_CYCLES + LOWER_CYCLES)

; At one frame a step, building and painting share it.
FRAME_CYCLES = PLAN_CYCLES + .max(.max(BUILD_CYCLES, PAINT_CYCLES), (FRAMES = 1) * (BUILD_CYCLES + PAINT_CYCLES))

; The race with the beam. A line of the display loses an eighth of a bad line.
BAD_LINE_CYCLES = 43
ENTRY_CYCLES    = 400                   ; the dispatcher, and cp_scroll_show
SPLIT_LINES     = HAS_PANEL * (REVEAL_LINE - SPLIT_LINE + 6)
FIRST_FETCH     = FIRST_BAD_LINE + 8 * cp_scroll_top + VERTICAL * 8 * PANEL_ABOVE + (1 - VERTICAL) * RESTING_Y
LAST_FETCH      = FIRST_FETCH + 8 * (ROWS - 1) + VERTICAL * FINE_BITS
MIDDLE_FETCH    = FIRST_FETCH + 8 * UPPER_ROWS
BUSY_CYCLES     = ENTRY_CYCLES + BAD_LINE_CYCLES + cp_scroll_stolen

; For a machine of so many lines and cycles a line, defines how many lines before the show line
; the painting must start, and refuses the settings if that is too early or a frame too short.
.macro race system, wanted, lines, cycles, lead
        .local border, display, upper_late, lower_late, lower_alone, late
display    = cycles - (BAD_LINE_CYCLES + 7) / 8
border     = (lines - CP_SCROLL_SHOW_LINE + FIRST_BAD_LINE) * cycles + (FIRST_FETCH - FIRST_BAD_LINE - PANEL_ABOVE * SPLIT_LINES) * display - BUSY_CYCLES
upper_late = UPPER_CYCLES - border
lower_late = UPPER_CYCLES + LOWER_CYCLES - border - 8 * UPPER_ROWS * display
lower_alone = lower_late - UPPER_CYCLES - (CP_SCROLL_SHOW_LINE - LAST_FETCH - PANEL_BELOW * SPLIT_LINES) * display
late       = (.max(.max(upper_late, lower_late), 0) + display - 1) / display
lead       = (wanted) * COLOR * (late + PANEL_BELOW * (late > .max(CP_SCROLL_SHOW_LINE - REVEAL_LINE - 4, 0)) * SPLIT_LINES)
        .assert lead <= CP_SCROLL_SHOW_LINE - (MIDDLE_FETCH + FINE_BITS + 1) .and (wanted) * COLOR * lower_alone <= 0, lderror, .sprintf("on %s, colour RAM cannot be shifted ahead of the beam: use fewer cp_scroll_rows or cp_scroll_columns, less cp_scroll_stolen, or fixed colour", system)
        .assert (wanted) * (FRAME_CYCLES + BUSY_CYCLES + SPLIT_LINES * cycles) <= lines * cycles - SCREEN_ROWS * BAD_LINE_CYCLES, lderror, .sprintf("on %s, this window and speed take more than a frame: lower cp_scroll_max_speed, cp_scroll_rows or cp_scroll_columns", system)
.endmacro

        race "PAL", 1, 312, 63, PAL_LEAD
        race "NTSC", cp_scroll_ntsc <> 0, 262, 64, NTSC_LEAD ; the early chip has the least time

PAINT_LINE   = CP_SCROLL_SHOW_LINE - .max(PAL_LEAD, NTSC_LEAD)
PAINTS_EARLY = PAINT_LINE < CP_SCROLL_SHOW_LINE
