/* Foxfire: its scenes, and the loop that runs them. */
#include "cp_raster.h"
#include "game.h"

static const cp_scene scenes[] = {
    {level1_id, play_enter, play_update, play_exit},
    {front_id, front_enter, 0, 0},
    {CP_NO_GROUP, title_enter, title_update, blank_screen},
    {CP_NO_GROUP, scores_enter, scores_update, blank_screen},
    {CP_NO_GROUP, name_enter, name_update, blank_screen},
};

static const cp_raster_entry music_only[] = {{251, cp_music_play}, {CP_RASTER_END, 0}};

/* Shows only the border, and leaves no interrupt but the music's. */
void blank_screen(void)
{
    cp_raster_install(music_only);
    cp_raster_wait();
    VIC.ctrl1 = 0;
    VIC.spr_ena = 0;
}

void main(void)
{
    VIC.bordercolor = COLOR_BLACK;
    cp_text_page = screen_a_address >> 8;
    cp_text_twin_page = screen_b_address >> 8;
    blank_screen();
    cp_scene_init(scenes);
    cp_scene_go(SCENE_FRONT, 0);
    for (;;) {
        cp_joy_update();
        /* A load that fails is tried again, under a red border. */
        if (cp_scene_update())
            VIC.bordercolor = COLOR_RED;
        else if (VIC.bordercolor & 15)
            VIC.bordercolor = COLOR_BLACK;
    }
}
