; The panel for cc65.

.include "cp_scroll.inc"

.export _cp_panel_start := cp_panel_start
.export _cp_panel_show := cp_panel_show
.export _cp_panel_split := cp_panel_split
.export _cp_panel_line := cp_panel_line
.export _cp_panel_last_line := cp_panel_last_line
.export _cp_panel_mode := cp_panel_mode
.export _cp_panel_backgrounds := cp_panel_backgrounds
