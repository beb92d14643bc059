; The scroller for cc65.

.include "cp_scroll.inc"

.export _cp_scroll_start := cp_scroll_start
.export _cp_scroll_wait := cp_scroll_wait
.export _cp_scroll_update := cp_scroll_update
.export _cp_scroll_hide := cp_scroll_hide
.export _cp_scroll_show := cp_scroll_show
.export _cp_scroll_paint := cp_scroll_paint
.export _cp_scroll_paint_line := cp_scroll_paint_line
.export _cp_scroll_goal_x := cp_scroll_goal_x
.export _cp_scroll_goal_y := cp_scroll_goal_y
.export _cp_scroll_speed_x := cp_scroll_speed_x
.export _cp_scroll_speed_y := cp_scroll_speed_y
.export _cp_scroll_x := cp_scroll_x
.export _cp_scroll_y := cp_scroll_y
.export _cp_scroll_limit_x := cp_scroll_limit_x
.export _cp_scroll_limit_y := cp_scroll_limit_y
.export _cp_scroll_pending := cp_scroll_pending
.export _cp_scroll_pointer_page := cp_scroll_pointer_page
