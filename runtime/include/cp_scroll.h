/* cp_scroll.h: the scroller, its camera and its panel, for cc65. The settings go in a small
 * assembly file that ends with cp_scroll_setup. See docs/runtime/scroll.md. */
#ifndef CP_SCROLL_H_INCLUDED
#define CP_SCROLL_H_INCLUDED

#include "cp_map.h"

void cp_scroll_start(void);
void cp_scroll_wait(void);
/* Does nothing while cp_scroll_pending is set. */
void cp_scroll_update(void);
/* Between cp_scroll_update and the sprite renderer's update. */
void cp_scroll_sync(void);
void cp_scroll_hide(void);
/* Does nothing outside the map. */
void __fastcall__ cp_scroll_set_tile(uint16_t x, uint16_t y, uint8_t id);

extern uint16_t cp_scroll_goal_x, cp_scroll_goal_y;
extern int16_t cp_scroll_speed_x, cp_scroll_speed_y; /* 256ths of a pixel a frame */
/* Only to be read. */
extern uint16_t cp_scroll_x, cp_scroll_y, cp_scroll_limit_x, cp_scroll_limit_y;
extern volatile uint8_t cp_scroll_pending, cp_scroll_pointer_page;

void cp_camera_follow(void);
void cp_camera_center(void);
extern uint16_t cp_camera_x, cp_camera_y;
extern uint16_t cp_camera_left, cp_camera_top, cp_camera_right, cp_camera_bottom;

void cp_panel_start(void);
extern uint8_t cp_panel_mode;
extern uint8_t cp_panel_backgrounds[4];

/* Handlers and their lines, for a table of cp_raster_entry. */
void cp_scroll_show(void);
void cp_scroll_paint(void);
void cp_panel_show(void);
void cp_panel_split(void);
extern const char cp_scroll_paint_line[], cp_panel_line[], cp_panel_last_line[];
#define CP_SCROLL_SHOW_LINE 251
#define CP_SCROLL_PAINT_LINE ((uint16_t)cp_scroll_paint_line)
#define CP_PANEL_LINE ((uint16_t)cp_panel_line)
#define CP_PANEL_LAST_LINE ((uint16_t)cp_panel_last_line)

#endif
