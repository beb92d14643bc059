/* A title, and a level that a scripted joystick plays: over a step, up a ladder, to the exit. */
#include "assets.h"

#include <cp_collide.h>
#include <cp_fixed.h>
#include <cp_input.h>
#include <cp_loader.h>
#include <cp_map.h>
#include <cp_raster.h>
#include <cp_scene.h>

#include "kit_check.h"

enum { TITLE, LEVEL, MISSING };

static uint8_t hero, contacts, met, exits;

static uint16_t feet(void)
{
    return cp_fixed_to_pixels(cp_actor_get(y, hero)) + cp_actor_box_height[hero];
}

static void show_title(void)
{
    check(*(uint8_t *)words == 42);
}

static void wait_for_fire(void)
{
    if (cp_joy_released[CP_JOY_2] & CP_JOY_FIRE) cp_scene_go(LEVEL, 1);
}

static void count_exit(void)
{
    exits++;
}

static void start_level(void)
{
    check(exits == 1 && cp_scene_current == LEVEL && cp_scene_part == 1);
    cp_map_use(cave_info);
    check(cp_tile_to_pixel_x(3) == 48 && cp_pixel_to_tile_y(47) == 2);
    check(cp_tile_to_pixel_y(20) == 320 && cp_pixel_to_tile_x(320) == 20);
    check(cp_material_traits[cave_material_ladder] == CP_TRAIT_LADDER);
    cp_direct_init(8);
    cp_actor_init();
    hero = cp_actor_spawn(1);
    cp_actor_box_width[hero] = 12;
    cp_actor_box_height[hero] = 14;
}

static void play(void)
{
    if (cp_joy_held[CP_JOY_EITHER] & CP_JOY_RIGHT) cp_motion_accelerate_x(hero, 8, 2 * CP_ONE);
    cp_motion_fall(hero);
    if (contacts & CP_CONTACT_RIGHT && contacts & CP_CONTACT_LADDER)
        cp_actor_set(dy, hero, -2 * CP_ONE);
    else if (contacts & CP_CONTACT_RIGHT && contacts & CP_CONTACT_FLOOR)
        cp_actor_set(dy, hero, -3 * CP_ONE - 8);
    contacts = cp_sweep(hero, 0);
    met |= contacts;
    if (!(contacts & CP_CONTACT_EXIT)) return;
    check(met == (CP_CONTACT_RIGHT | CP_CONTACT_FLOOR | CP_CONTACT_LADDER | CP_CONTACT_DANGER |
                  CP_CONTACT_EXIT));
    check(feet() == 48 && cp_sweep_floor == CP_TRAIT_PLATFORM);
    cp_scene_go(MISSING, 0);
}

static const cp_scene scenes[] = {
    {words_id, show_title, wait_for_fire, count_exit},
    {first_id, start_level, play, NULL},
    {999, NULL, NULL, NULL},
};

static const cp_raster_entry interrupts[] = {{251, (void (*)(void))cp_video_tick}, {CP_RASTER_END}};

void main(void)
{
    uint8_t error;
    cp_raster_install(interrupts);
    cp_scene_init(scenes);
    cp_scene_go(TITLE, 0);
    do {
        cp_raster_wait();
        cp_joy_update();
    } while (!(error = cp_scene_update()));
    check(error == CP_ERROR_ID && cp_scene_current == CP_NO_SCENE && cp_scene_next == MISSING);
    finish(0);
}
