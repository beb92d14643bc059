/* The fox: running, jumping and climbing. Speeds are in 16ths of a pixel a frame. */
#include "cp_collide.h"
#include "cp_fixed.h"
#include "game.h"

enum { PUSH = 3, GRIP = 3, TOP_SPEED = 32, CLIMB_SPEED = 16, JUMP_SPEED = 86, BOUNCE_SPEED = 64 };
enum { GRAVITY = 4, MAX_FALL = 80, CUT_JUMP = 6 };
/* A jump still counts so many frames after leaving an edge, or before landing. */
enum { GRACE_FRAMES = 6 };
enum { BODY_X = 12, BODY_Y = 13, BODY_TO_FEET = 8, FOOTHOLD_FRAMES = 16 };
#define MIRRORED (fox_anim_run_x - fox_anim_run)
#define IS_RISING (cp_actor_dy_high[FOX] & 0x80)

uint16_t fox_x, fox_y;
static uint16_t safe_x, safe_y;
static uint8_t contacts, facing, ground_grace, jump_wish, foothold;
static bool is_climbing;

static void locate(void)
{
    fox_x = cp_fixed_to_pixels(cp_actor_get(x, FOX)) + BODY_X;
    fox_y = cp_fixed_to_pixels(cp_actor_get(y, FOX)) + BODY_Y;
}

/* Back at the last place where it had firm ground under its feet for a while. */
void fox_revive(void)
{
    cp_actor_play(FOX, fox_anim_stand);
    cp_actor_place(FOX, safe_x, safe_y + BODY_TO_FEET);
    cp_actor_set(dx, FOX, 0);
    cp_actor_set(dy, FOX, 0);
    contacts = facing = ground_grace = jump_wish = foothold = is_climbing = 0;
    locate();
}

void fox_spawn(uint8_t object)
{
    cp_motion_gravity = GRAVITY;
    cp_motion_max_fall = MAX_FALL;
    cp_actor_spawn_object(object);
    cp_actor_mask[FOX] = CATEGORY_ENEMY;
    locate();
    safe_x = fox_x;
    safe_y = fox_y;
    fox_revive();
}

void fox_bounce(void)
{
    cp_actor_set(dy, FOX, HELD & CP_JOY_FIRE ? -JUMP_SPEED : -BOUNCE_SPEED);
}

static void steer(void)
{
    if (HELD & CP_JOY_RIGHT) {
        facing = 0;
        cp_motion_accelerate_x(FOX, PUSH, TOP_SPEED);
    } else if (HELD & CP_JOY_LEFT) {
        facing = MIRRORED;
        cp_motion_accelerate_x(FOX, -PUSH, TOP_SPEED);
    } else {
        cp_motion_friction_x(FOX, GRIP);
    }
}

static void jump(void)
{
    if (contacts & CP_CONTACT_FLOOR || is_climbing) ground_grace = GRACE_FRAMES;
    if (PRESSED & CP_JOY_FIRE) jump_wish = GRACE_FRAMES;
    if (jump_wish && ground_grace) {
        cp_actor_set(dy, FOX, -JUMP_SPEED);
        jump_wish = ground_grace = is_climbing = 0;
        SOUND(jump);
    }
    if (jump_wish) --jump_wish;
    if (ground_grace) --ground_grace;
}

static void hold_ladder(void)
{
    if (!(contacts & CP_CONTACT_LADDER))
        is_climbing = HELD & CP_JOY_DOWN && cp_sweep_floor & CP_TRAIT_LADDER;
    else if (contacts & CP_CONTACT_FLOOR)
        is_climbing = HELD & CP_JOY_UP;
    else if (HELD & (CP_JOY_UP | CP_JOY_DOWN) && !IS_RISING)
        is_climbing = true;
}

static void climb_or_fall(void)
{
    if (is_climbing) {
        const int8_t speed = HELD & CP_JOY_UP ? -CLIMB_SPEED : HELD & CP_JOY_DOWN ? CLIMB_SPEED : 0;
        cp_actor_set(dy, FOX, speed);
        return;
    }
    if (IS_RISING && !(HELD & CP_JOY_FIRE)) cp_motion_friction_y(FOX, CUT_JUMP);
    cp_motion_fall(FOX);
}

static uint8_t pose(void)
{
    if (is_climbing) return cp_actor_dy_low[FOX] ? fox_anim_climb : fox_anim_cling;
    if (contacts & CP_CONTACT_FLOOR) return cp_actor_dx_low[FOX] ? fox_anim_run : fox_anim_stand;
    return IS_RISING ? fox_anim_rise : fox_anim_fall;
}

static void note_foothold(void)
{
    if (!(cp_sweep_floor & CP_TRAIT_SOLID) || contacts & CP_CONTACT_DANGER) return;
    if (++foothold % FOOTHOLD_FRAMES) return;
    safe_x = fox_x;
    safe_y = fox_y;
}

uint8_t fox_move(void)
{
    steer();
    hold_ladder();
    jump();
    climb_or_fall();
    contacts = cp_sweep(FOX, HELD & CP_JOY_DOWN ? CP_SWEEP_DROP : 0);
    cp_actor_play(FOX, pose() + facing);
    locate();
    note_foothold();
    return contacts;
}
