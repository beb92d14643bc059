/* Calls each C function for numbers, motion and boxes. */
#include <cp_collide.h>
#include <cp_decimal.h>
#include <cp_fixed.h>
#include <cp_random.h>
#include <string.h>

#include "kit_check.h"

static void fixed_point(void)
{
    check(cp_fixed_multiply(-40, 1000) == -2500);
    check(cp_fixed_divide(1000, -40) == -400 && cp_fixed_divide(5, 0) == 32767);
    check(cp_sine(CP_QUARTER_TURN) == 127 && cp_cosine(128) == -127 && cp_sine(0) == 0);
    check(cp_fixed_sine(1000, 32) == 707 && cp_fixed_cosine(1000, 128) == -1000);
    check(cp_fixed_from_pixels(4000) == 64000U && cp_fixed_to_pixels(64001U) == 4000);
}

static void counters(void)
{
    static uint8_t score[6], best[6] = {0, 6, 0, 1, 0, 0}, lives[1];
    check(!cp_decimal_set(score, 6, 60000U) && cp_decimal_compare(score, 6, best) == -1);
    check(!cp_decimal_add(score, 6, 100) && cp_decimal_compare(score, 6, best) == 0);
    check(!cp_decimal_add(score, 6, 50000U) && cp_decimal_compare(score, 6, best) == 1);
    check(!memcmp(score, "\1\1\0\1\0\0", 6));
    check(cp_decimal_set(lives, 1, 10) && lives[0] == 9 && !cp_decimal_is_zero(lives, 1));
    check(!cp_decimal_subtract(lives, 1, 9) && cp_decimal_is_zero(lives, 1));
    check(cp_decimal_subtract(lives, 1, 1) && lives[0] == 0);
}

static void random_numbers(void)
{
    static uint8_t seen[256];
    uint8_t i, kinds = 0;
    cp_random_seed(1);
    check(cp_random() == 0x81 && cp_random_state == 0x8181);
    for (i = 0; i < 100; i++) check(cp_random_below(6) < 6);
    cp_noise_start();
    for (i = 0; i < 100; i++) kinds += !seen[cp_noise()]++;
    check(kinds > 60);
    cp_random_seed(1);
    cp_noise_seed();
    check(cp_random_state != 1);
}

static uint8_t spawn(uint16_t x, uint8_t category)
{
    const uint8_t actor = cp_actor_spawn(1);
    cp_actor_place(actor, x, 100);
    cp_actor_box_width[actor] = cp_actor_box_height[actor] = 10;
    cp_actor_category[actor] = category;
    return actor;
}

static void boxes(void)
{
    const uint8_t first = spawn(1000, 1), other = spawn(1005, 2), second = spawn(1009, 1);
    check(cp_overlap_first(990, 109, 20, 1, 1) == second && cp_overlap_next(second) == first);
    check(cp_overlap_next(first) == CP_NO_ACTOR);
    check(cp_overlap_first(990, 110, 20, 1, 1) == CP_NO_ACTOR);
    cp_actor_mask[first] = 2;
    check(cp_overlap_actor(first) == other);
}

static void motion(void)
{
    const uint8_t ball = spawn(309, 0);
    cp_motion_accelerate_x(ball, 50, 40);
    cp_motion_accelerate_y(ball, -30, 40);
    cp_motion_friction_x(ball, 8);
    cp_motion_friction_y(ball, 10);
    cp_motion_fall(ball);
    cp_motion_move(ball);
    check(cp_actor_get(x, ball) == 311 * CP_ONE && cp_actor_get(y, ball) == 99 * CP_ONE);
    check(cp_motion_confine(ball, 8) == CP_CONTACT_RIGHT);
    check(cp_actor_get(x, ball) == 310 * CP_ONE && (int16_t)cp_actor_get(dx, ball) == -16);
    cp_motion_bounce_x(ball, 32);
    cp_motion_bounce_y(ball, 4);
    check(cp_actor_get(dx, ball) == 32 && cp_actor_get(dy, ball) == 4);
}

void main(void)
{
    fixed_point();
    counters();
    random_numbers();
    cp_direct_init(8);
    cp_actor_init();
    boxes();
    motion();
    finish(0);
}
