; The window's settings and what follows from them alone, for every module of the scroller.

.include "hardware.inc"
.include "cp_scroll.inc"
.include "scroll/map-tables.inc"
.include "scroll/vic.inc"

.import cp_scroll_screen_a, cp_scroll_screen_b, cp_scroll_panel
.import cp_scroll_left, cp_scroll_top, cp_scroll_columns, cp_scroll_rows

; State that only the scroller's modules share; scroll.s describes it.
.global cp_scroll_control_x, cp_scroll_control_y, cp_scroll_memory
.global cp_scroll_front_page, cp_scroll_back_page, cp_scroll_color_page
.global cp_scroll_ahead_x, cp_scroll_ahead_y, cp_scroll_divide

COLUMNS = cp_scroll_columns
ROWS    = cp_scroll_rows
END_ROW = cp_scroll_top + ROWS
CORNER  = cp_scroll_top * SCREEN_COLUMNS + cp_scroll_left

PANEL_ABOVE = cp_scroll_panel = CP_PANEL_TOP
PANEL_BELOW = cp_scroll_panel = CP_PANEL_BOTTOM
HAS_PANEL   = cp_scroll_panel <> CP_PANEL_NONE

FIRST_BAD_LINE = 48                     ; of row 0, at fine scroll 0

; Defines the split's lines, given whether the playfield scrolls vertically. The black band starts
; after EDGE_LINE and ends with REVEAL_LINE; the handler is due at SPLIT_LINE.
.macro split_lines vertical
EDGE_LINE   = PANEL_ABOVE * (42 + 12 * vertical + 8 * cp_scroll_top) + PANEL_BELOW * (50 - 5 * vertical + 8 * END_ROW)
REVEAL_LINE = EDGE_LINE + 8 + PANEL_BELOW * vertical
SPLIT_LINE  = EDGE_LINE - 10 - 8 * vertical
.endmacro
