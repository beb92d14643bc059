/* Take every gem to reach the next level, and keep off the slimes and the spikes. */
#include <c64.h>

#include "assets.h"
#include "cp_collide.h"
#include "cp_input.h"
#include "cp_loader.h"
#include "cp_map.h"
#include "cp_music.h"
#include "cp_raster.h"

#define LAST_LEVEL level2_id
#define ACTORS 16
#define SCREEN ((uint8_t *)screen_address)

enum { HERO = level1_kind_hero, GEM = level1_kind_gem, SLIME = level1_kind_slime };
enum { WALK_SPEED = 24, JUMP_SPEED = 72, SLIME_SPEED = 8 }; /* in 16ths of a pixel a frame */

static const cp_raster_entry interrupts[] = {
    {251, cp_mux_frame},
    {251, cp_music_play},
    {CP_RASTER_END, 0},
};

static uint8_t level = level1_id, gems_left, hero, contacts, faces_left;

static void start_level(void)
{
    uint8_t actor;
    cp_actor_init();
    cp_mux_update();
    while (cp_load(level)) ++VIC.bordercolor;
    VIC.bordercolor = COLOR_BLACK;
    cp_map_use(level1_info);
    cp_map_draw(0, 0, SCREEN, 40, 25);
    cp_map_show(SCREEN);

    cp_actor_use_objects((uint16_t)cp_map_objects);
    cp_actor_spawn_objects();
    gems_left = contacts = faces_left = 0;
    for (actor = 0; actor < ACTORS; ++actor) {
        cp_actor_category[actor] = 1;
        if (cp_actor_kind[actor] == HERO) hero = actor;
        if (cp_actor_kind[actor] == GEM) ++gems_left;
        if (cp_actor_kind[actor] == SLIME) cp_actor_dx_low[actor] = SLIME_SPEED;
    }
    cp_actor_mask[hero] = 1; /* so that every overlap with the hero is reported */
}

static void move_hero(void)
{
    const uint8_t stick = cp_joy_update();
    if (stick & (CP_JOY_LEFT | CP_JOY_RIGHT)) {
        faces_left = stick & CP_JOY_LEFT;
        cp_motion_accelerate_x(hero, faces_left ? -4 : 4, WALK_SPEED);
        cp_actor_play(hero, faces_left ? hero_anim_walk_x : hero_anim_walk);
    } else {
        cp_motion_friction_x(hero, 4);
        cp_actor_play(hero, faces_left ? hero_anim_stand_x : hero_anim_stand);
    }
    if (contacts & CP_CONTACT_FLOOR && cp_joy_pressed[CP_JOY_EITHER] & (CP_JOY_FIRE | CP_JOY_UP)) {
        cp_actor_set(dy, hero, -JUMP_SPEED);
        cp_effect_start(music_tune + music_effect_jump);
    }
    cp_motion_fall(hero);
    contacts = cp_sweep(hero, 0);
}

static void move_slimes(void)
{
    uint8_t actor;
    for (actor = 0; actor < ACTORS; ++actor) {
        if (cp_actor_kind[actor] != SLIME) continue;
        if (cp_sweep(actor, CP_SWEEP_KEEP_SPEED | CP_SWEEP_WALLS_ONLY) &
            (CP_CONTACT_LEFT | CP_CONTACT_RIGHT))
            cp_motion_bounce_x(actor, 16);
    }
}

static void touch_things(void)
{
    uint8_t pair, other;
    for (pair = 0; pair < cp_actor_pair_count; ++pair) {
        other = cp_actor_pair_second[pair];
        if (cp_actor_kind[other] == SLIME) contacts |= CP_CONTACT_DANGER;
        if (cp_actor_kind[other] != GEM) continue;
        cp_actor_remove(other);
        --gems_left;
        cp_effect_start(music_tune + music_effect_gem);
    }
}

static void play_frame(void)
{
    cp_raster_wait();
    move_hero();
    move_slimes();
    cp_actor_update_still();
    touch_things();
    cp_mux_update();
}

static void end_level(uint8_t color)
{
    uint8_t frames = 30;
    VIC.bordercolor = color;
    while (--frames) cp_raster_wait();
}

void main(void)
{
    cp_mux_init(ACTORS, CP_SPRITE_MULTI);
    cp_sprite_pointer_page = (screen_address + 0x3f8) >> 8;
    VIC.spr_mcolor0 = hero_d025;
    VIC.spr_mcolor1 = hero_d026;
    cp_raster_install(interrupts);
    cp_music_init(music_tune);
    for (;;) {
        start_level();
        do play_frame();
        while (gems_left && !(contacts & CP_CONTACT_DANGER));
        if (gems_left) {
            cp_effect_start(music_tune + music_effect_ouch);
            end_level(COLOR_RED);
        } else {
            level = level == LAST_LEVEL ? level1_id : level + 1;
            end_level(COLOR_GREEN);
        }
    }
}
