/* A level: its start and end, coins, and the order of work in a frame. */
#include "cp_collide.h"
#include "cp_raster.h"
#include "cp_scroll.h"
#include "cp_tile_anim.h"
#include "game.h"

enum { TILE = 16, VIEW_LEFT = 7, FRAMES_A_SECOND = 50 };
/* After a fall the fox blinks, then waits for the player, and is safe for a while longer. */
enum { HURT_FRAMES = 60, READY_FRAMES = 40, SAFE_FRAMES = 80 };
enum { LEVEL_SECONDS = 99, POINTS_A_SECOND = 20 };
enum { RUNNING, PAUSED, HURT, FINISHED, GAME_OVER };

static const struct {
    uint16_t info, objects, tune;
    uint8_t sky;
    const char *name;
} levels[] = {
    {greenwood_info, greenwood_objects, greenwood_song_tune, greenwood_tile_id_sky, " GREENWOOD"},
    {caves_info, caves_objects, caves_song_tune, caves_tile_id_sky, "EMBER DEEP"},
    {keep_info, keep_objects, keep_song_tune, keep_tile_id_sky, " MOON KEEP"},
};
#define LAST_LEVEL (sizeof levels / sizeof *levels - 1)

static const cp_raster_entry interrupts[] = {
    {CP_SCROLL_SHOW_LINE, end_frame},
    {CP_SCROLL_PAINT_LINE, cp_scroll_paint},
    {CP_PANEL_LINE, cp_panel_split},
    {CP_RASTER_END, 0},
};

uint8_t busy_frames;
static uint8_t state, timer, second_frames, sky;
static uint16_t coin_x, coin_y;
static bool coin_taken, panel_is_up;

static void show_frame(void)
{
    cp_scroll_wait();
    if (coin_taken) cp_scroll_set_tile(coin_x, coin_y, sky);
    coin_taken = false;
    cp_scroll_update();
    cp_actor_camera_x = cp_scroll_x - VIEW_LEFT;
    cp_actor_update_still();
    cp_scroll_sync();
    cp_direct_update();
}

static void hide_level(void)
{
    cp_scroll_wait();
    cp_scroll_hide();
    cp_raster_wait();
}

static void look_at_fox(void)
{
    cp_camera_x = fox_x;
    cp_camera_center();
    cp_scroll_start();
}

static void start_panel(void)
{
    cp_direct_init(ACTORS);
    VIC.spr_mcolor0 = fox_d025;
    VIC.spr_mcolor1 = fox_d026;
    panel_draw();
}

void play_enter(void)
{
    cp_map_use(levels[cp_scene_part].info);
    cp_tile_anim_start();
    cp_material_traits[greenwood_material_coin] = CP_TRAIT_OWN;
    sky = levels[cp_scene_part].sky;
    busy_frames = 0;
    seconds = LEVEL_SECONDS;
    second_frames = FRAMES_A_SECOND;
    if (!panel_is_up) start_panel();
    panel_say(levels[cp_scene_part].name);
    cp_actor_init();
    cp_actor_use_objects(levels[cp_scene_part].objects);
    creatures_start();
    cp_camera_left = 112;
    cp_camera_right = 136;
    look_at_fox();
    if (!panel_is_up) {
        cp_panel_start();
        cp_raster_install(interrupts);
    }
    panel_is_up = true;
    cp_music_init(levels[cp_scene_part].tune);
    state = RUNNING;
    timer = 0;
}

/* Between levels the panel stays, and the fanfare is resident, so it can play on. */
void play_exit(void)
{
    cp_actor_init();
    show_frame();
    hide_level();
    panel_say("   LOADING");
    panel_is_up = cp_scene_next == SCENE_PLAY;
    if (!panel_is_up) blank_screen();
}

static bool is_coin(void)
{
    return cp_map_material(coin_x, coin_y) == greenwood_material_coin;
}

/* The fox's box touches a coin with one of its corners. A frame has time to try one side. */
static void take_coin(void)
{
    static bool tries_back;
    const bool is_left = cp_actor_dx_high[FOX] ? !tries_back : tries_back;
    busy_frames = BUSY_FRAMES;
    coin_x = is_left ? fox_x - fox_hitbox_width / 2 : fox_x + (fox_hitbox_width / 2 - 1);
    coin_y = fox_y - fox_hitbox_height / 2;
    coin_taken = is_coin();
    if (!coin_taken) {
        coin_y += fox_hitbox_height - 1;
        coin_taken = is_coin();
    }
    tries_back = !coin_taken && !tries_back;
    if (!coin_taken) return;
    add_coin();
    sparks_at(coin_x & -TILE | TILE / 2, coin_y & -TILE | TILE / 2);
}

static void hurt(void)
{
    state = HURT;
    timer = HURT_FRAMES;
    SOUND(hurt);
    cp_actor_play(FOX, fox_anim_hurt);
    lose_life();
}

static void finish(void)
{
    state = FINISHED;
    cp_actor_remove(FOX);
    sparks_at(fox_x, fox_y);
    cp_music_init(fanfare_tune);
    panel_say("WELL DONE!");
}

static void blink(void)
{
    cp_actor_flags[FOX] = --timer & 4 ? CP_ACTOR_INVISIBLE : 0;
}

static void run(void)
{
    const bool is_hit = creatures_meet() && !timer;
    const uint8_t contacts = timer > SAFE_FRAMES ? 0 : fox_move();
    cp_camera_x = fox_x;
    cp_camera_follow();
    if (timer) blink();
    if (cp_video_ticked && !--second_frames) {
        second_frames = FRAMES_A_SECOND;
        lose_second();
    }
    if (is_hit || contacts & CP_CONTACT_DANGER)
        hurt();
    else if (contacts & CP_CONTACT_EXIT)
        finish();
    else if (contacts & CP_CONTACT_OWN)
        take_coin();
}

static void recover(void)
{
    blink();
    if (timer) return;
    if (lives) {
        hide_level();
        fox_revive();
        look_at_fox();
        state = RUNNING;
        timer = READY_FRAMES + SAFE_FRAMES;
        return;
    }
    state = GAME_OVER;
    cp_actor_remove(FOX);
    cp_music_init(lament_tune);
    panel_say(" GAME OVER");
}

static void count_bonus(void)
{
    if (seconds) {
        lose_second();
        add_score(POINTS_A_SECOND);
        panel_update();
    } else if (!cp_music_playing) {
        has_won = cp_scene_part == LAST_LEVEL;
        cp_scene_go(has_won ? SCENE_FRONT : SCENE_PLAY, has_won ? 0 : cp_scene_part + 1);
    }
}

static void toggle_pause(void)
{
    if (state == RUNNING) {
        state = PAUSED;
        cp_music_pause();
        panel_say("    PAUSED");
    } else if (state == PAUSED) {
        state = RUNNING;
        cp_music_resume();
        panel_say(levels[cp_scene_part].name);
    }
}

static void do_chores(void)
{
    if (busy_frames) {
        --busy_frames;
        return;
    }
    if (cp_video_ticked) cp_tile_anim_update();
    /* Only while the last frame is still waiting to be shown is there time to spare. */
    if (cp_scroll_pending) panel_update();
}

/* The game's work comes before the wait for the scroller. So it may run on past a frame in which
 * shifting the colours has taken most of the time, and catch up in the next. */
void play_update(void)
{
    cp_keys_update();
    if (cp_key_pressed(CP_KEY_P)) toggle_pause();
    switch (state) {
    case PAUSED: cp_raster_wait(); return;
    case RUNNING: run(); break;
    case HURT: recover(); break;
    case FINISHED: count_bonus(); break;
    case GAME_OVER:
        if (!cp_music_playing) cp_scene_go(SCENE_FRONT, 0);
    }
    creatures_move();
    do_chores();
    show_frame();
}
