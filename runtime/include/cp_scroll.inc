; The scroller, its camera and its panel. See docs/runtime/scroll.md.

.ifndef CP_SCROLL_H

.include "cp_map.inc"

CP_SCROLL_H     = 1                     ; values of cp_scroll_axes
CP_SCROLL_V     = 2
CP_SCROLL_8WAY  = 3
CP_PANEL_NONE   = 0                     ; values of cp_scroll_panel
CP_PANEL_TOP    = 1
CP_PANEL_BOTTOM = 2

CP_SCROLL_SHOW_LINE = 251

.global cp_scroll_start, cp_scroll_update, cp_scroll_show, cp_scroll_paint, cp_scroll_paint_line
.global cp_scroll_wait, cp_scroll_hide, cp_scroll_pending, cp_scroll_pointer_page
.global cp_scroll_sync
.global cp_scroll_x, cp_scroll_y, cp_scroll_goal_x, cp_scroll_goal_y
.global cp_scroll_speed_x, cp_scroll_speed_y, cp_scroll_fraction_x, cp_scroll_fraction_y
.global cp_scroll_limit_x, cp_scroll_limit_y
.global cp_scroll_set_tile

.global cp_camera_follow, cp_camera_center, cp_camera_x, cp_camera_y
.global cp_camera_left, cp_camera_top, cp_camera_right, cp_camera_bottom

.global cp_panel_start, cp_panel_split, cp_panel_show, cp_panel_line, cp_panel_last_line
.global cp_panel_mode, cp_panel_backgrounds

.macro cp_scroll_setting name, default
    .ifndef name
        .ifblank default
            .error .sprintf("define %s before cp_scroll_setup", .string(name))
        .else
name = default
        .endif
    .endif
        .export name: absolute
.endmacro

.macro cp_scroll_choose variant
        .import .ident(.concat(variant, "_start")), .ident(.concat(variant, "_update"))
        .import .ident(.concat(variant, "_show")), .ident(.concat(variant, "_paint"))
        .import .ident(.concat(variant, "_paint_line"))
cp_scroll_start      := .ident(.concat(variant, "_start"))
cp_scroll_update     := .ident(.concat(variant, "_update"))
cp_scroll_show       := .ident(.concat(variant, "_show"))
cp_scroll_paint      := .ident(.concat(variant, "_paint"))
cp_scroll_paint_line := .ident(.concat(variant, "_paint_line"))
.endmacro

.macro cp_scroll_choose_build variant
    .if cp_scroll_color .and cp_scroll_compact
        cp_scroll_choose .concat(variant, "_color_compact")
    .elseif cp_scroll_color
        cp_scroll_choose .concat(variant, "_color")
    .elseif cp_scroll_compact
        cp_scroll_choose .concat(variant, "_compact")
    .else
        cp_scroll_choose variant
    .endif
.endmacro

; Use once in a game, after defining the settings. It exports them, with defaults for those left
; out, and gives the chosen variant's routines their plain names.
.macro cp_scroll_setup
        cp_scroll_setting cp_scroll_screen_a
        cp_scroll_setting cp_scroll_screen_b
        cp_scroll_setting cp_scroll_axes, CP_SCROLL_8WAY
        cp_scroll_setting cp_scroll_color, 0
        cp_scroll_setting cp_scroll_compact, 0
        cp_scroll_setting cp_scroll_max_speed, 4
        cp_scroll_setting cp_scroll_ntsc, 1
        cp_scroll_setting cp_scroll_stolen, 0
        cp_scroll_setting cp_scroll_panel, CP_PANEL_NONE
        cp_scroll_setting cp_scroll_left, 0
        cp_scroll_setting cp_scroll_top, 0
    .if cp_scroll_axes <> CP_SCROLL_V
        cp_scroll_setting cp_scroll_columns, 39 - cp_scroll_left
    .elseif cp_scroll_panel
        cp_scroll_setting cp_scroll_columns, 38 - cp_scroll_left
    .else
        cp_scroll_setting cp_scroll_columns, 40 - cp_scroll_left
    .endif
    .if cp_scroll_panel = CP_PANEL_BOTTOM
        cp_scroll_setting cp_scroll_rows
    .elseif cp_scroll_panel .and cp_scroll_axes <> CP_SCROLL_H
        cp_scroll_setting cp_scroll_rows, 24 - cp_scroll_top
    .else
        cp_scroll_setting cp_scroll_rows, 25 - cp_scroll_top
    .endif
    .if cp_scroll_panel
        cp_scroll_setting cp_panel_charset
        cp_scroll_setting cp_panel_screen, 0
    .endif
    .if cp_scroll_axes = CP_SCROLL_H
        cp_scroll_choose_build "cp_scroll_h"
    .elseif cp_scroll_axes = CP_SCROLL_V
        cp_scroll_choose_build "cp_scroll_v"
    .else
        cp_scroll_choose_build "cp_scroll_8way"
    .endif
.endmacro

.endif
