; What the map modules share beyond cp_map.inc.

.include "cp_map.inc"

SCREEN_COLUMNS = 40
SCREEN_ROWS    = 25
MAX_TILE_SIZE  = 8
INFO_HEAD_SIZE = 68                     ; the address of each row of the map follows

; A value for each axis is kept as x, then y, two bytes apart.
AXIS_X = 0
AXIS_Y = 2

; The table of tile cell (x, y) starts across[x] + down[y] bytes into the tiles or color plane.
.global cp_map_across_low, cp_map_across_high, cp_map_down_low, cp_map_down_high
.global cp_map_info, cp_map_flags
.globalzp cp_map_pointer
