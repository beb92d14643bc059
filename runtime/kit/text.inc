; What the text modules share.

.include "cp_text.inc"
.include "kit/kit.inc"

.global cp_text_locate, cp_text_store

COLUMNS = 40
ROWS    = 25

screen = cp_kit_scratch                 ; the row that cp_text_locate found
twin   = cp_kit_scratch + 2
colors = cp_kit_scratch + 4
spare  = cp_kit_scratch + 6
