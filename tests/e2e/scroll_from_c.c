/* Uses the raster, map and scroll headers for test_scroll.py, which defines the names in capitals.
 * It ends with the view at 201,133 and tile 20,14 changed to 5. */
#include <c64.h>
#include <string.h>

#include "cp_raster.h"
#include "cp_scroll.h"

#define EXIT_STATUS (*(volatile uint8_t *)0xd7ff)

static const cp_raster_entry interrupts[] = {
    {CP_SCROLL_SHOW_LINE, cp_scroll_show},
    {CP_SCROLL_SHOW_LINE, cp_panel_show},
    {CP_SCROLL_PAINT_LINE, cp_scroll_paint},
    {CP_PANEL_LINE, cp_panel_split},
    {40, cp_raster_call_c},
    {CP_RASTER_END, 0},
};

static volatile uint16_t handled;

static void count(void)
{
    const uint16_t before = handled;
    handled = (before * 3 + 3) / 3;
}

int main(void)
{
    uint8_t frame;
    VIC.bordercolor = BORDER;
    memcpy(COLOR_RAM, (void *)COLORS, 1000);
    memcpy(cp_panel_backgrounds, (void *)PANEL_COLORS, 4);
    cp_panel_mode = PANEL_MODE;
    cp_map_use(INFO);
    cp_map_draw(63, 40, (uint8_t *)0x0400, 1, 1);
    if (*(uint8_t *)0x0400 != CODE_AT_7_5) EXIT_STATUS = 3;
    if (cp_map_tile(63, 32) != TILE_AT_3_2 || cp_map_material(63, 32) != 0) EXIT_STATUS = 1;
    if (cp_map_tile(cp_map_columns * 8, 0) != CP_MAP_OUTSIDE) EXIT_STATUS = 2;

    cp_camera_left = cp_camera_top = 60;
    cp_camera_right = cp_camera_bottom = 100;
    cp_camera_x = 201;
    cp_camera_y = 133;
    cp_camera_center();
    cp_scroll_start();
    cp_panel_start();
    cp_raster_c_handler = count;
    cp_raster_install(interrupts);
    for (frame = 0; frame < 120; frame++) {
        cp_scroll_wait();
        if (frame < 100) ++cp_camera_x, ++cp_camera_y;
        if (frame == 50) cp_scroll_set_tile(20 * 16, 14 * 16, 5);
        cp_camera_follow();
        cp_scroll_update();
    }
    EXIT_STATUS = handled >= 118 && handled <= 121 ? 0 : 4;
    return 0;
}
