#include <math.h>

#include "tests/unit/kit.h"

enum { CASES = 20000, GREATEST = 32767 };

static int saturated(long value)
{
    return (int)CP_MAX(-GREATEST, CP_MIN(value, GREATEST));
}

START_TEST(products_and_quotients_round_towards_zero_and_saturate)
{
    machine *c64 = kit_new(test_ctx, "fixed-multiply fixed-divide");
    uint64_t seed = 1;
    for (int i = 0; i < CASES; i++) {
        const long a = random_word(&seed), b = random_word(&seed);
        machine_set_word(c64, "cp_fixed_operand", (int)b);
        kit_call_word(c64, "cp_fixed_multiply", (int)a, i);
        expect((int16_t)kit_result(c64), saturated(a * b / 16));
        expect(kit_carry(c64), labs(a * b / 16) > GREATEST);
        const long endless = a < 0 ? -2 * GREATEST : 2 * GREATEST;
        const long quotient = b ? a * 16 / b : endless;
        kit_call_word(c64, "cp_fixed_divide", (int)a, i);
        expect((int16_t)kit_result(c64), saturated(quotient));
        expect(kit_carry(c64), labs(quotient) > GREATEST);
    }
}
END_TEST

START_TEST(sines_are_as_exact_as_documented)
{
    machine *c64 = kit_new(test_ctx, "fixed-sine");
    uint64_t seed = 2;
    for (int i = 0; i < CASES; i++) {
        const int angle = i % 256, is_cosine = i / 256 % 2, length = saturated(random_word(&seed));
        const double exact = (is_cosine ? cos : sin)(angle * M_PI / 128);
        kit_call(c64, is_cosine ? "cp_cosine" : "cp_sine", angle, 7, i);
        expect(fabs((int8_t)c64->cpu.a - 128 * exact) <= 1 && c64->cpu.a != 0x80, true);
        expect(c64->cpu.x, 7);
        machine_set_word(c64, "cp_fixed_operand", length);
        kit_call(c64, is_cosine ? "cp_fixed_cosine" : "cp_fixed_sine", angle, i, i);
        const double error = fabs((int16_t)kit_result(c64) - length * exact);
        expect(error <= (angle % 64 ? abs(length) / 256.0 + 0.5 : 1e-6), true);
    }
}
END_TEST

START_TEST(pixels_convert_to_positions_and_tiles)
{
    uint64_t seed = (uint64_t)_i;
    const int tile[2] = {1 + _i, 8 - _i};
    machine *c64 =
        kit_new_map(test_ctx, "tile-pixels fixed-pixels", tile, (int[]){4, 4}, 1, &seed).c64;
    for (int i = 0; i < 2000; i++) {
        const int value = random_between(&seed, 0, 0xffff), axis = i % 2, size = 8 * tile[axis];
        kit_call_word(c64, "cp_fixed_to_pixels", value, i);
        expect(kit_result(c64), value / 16);
        kit_call_word(c64, "cp_fixed_from_pixels", value / 16, i);
        expect(kit_result(c64), value - value % 16);
        kit_call_word(c64, axis ? "cp_pixel_to_tile_y" : "cp_pixel_to_tile_x", value, i);
        expect(kit_result(c64), value / size);
        expect(c64->cpu.y, value % size);
        kit_call_word(c64, axis ? "cp_tile_to_pixel_y" : "cp_tile_to_pixel_x", value / size, i);
        expect(kit_result(c64), value - value % size);
    }
}
END_TEST

static int accelerated(int speed, int amount, int top)
{
    if (amount >= 0) return speed >= top ? speed : CP_MIN(speed + amount, top);
    return speed <= -top ? speed : CP_MAX(speed + amount, -top);
}

static kit_actor random_actor(uint64_t *seed)
{
    kit_actor actor;
    for (int axis = 0; axis < 2; axis++) {
        actor.at[axis] = (uint16_t)random_word(seed);
        actor.speed[axis] = random_word(seed);
        actor.box[axis] = random_between(seed, 0, 40);
        actor.extent[axis] = random_between(seed, 0, 255);
    }
    return actor;
}

START_TEST(speeds_change_as_in_the_model)
{
    machine *c64 = kit_new(test_ctx, "motion motion-move motion-bounce");
    uint64_t seed = 3;
    for (int i = 0; i < 3 * CASES; i++) {
        kit_actor model = random_actor(&seed);
        const int index = i % ACTORS, axis = random_between(&seed, 0, 1);
        const int a = random_between(&seed, 0, 255), y = random_between(&seed, 0, 255);
        int *speed = &model.speed[axis];
        kit_put_actor(c64, index, &model);
        switch (i % 5) {
        case 0:
            kit_call(c64, axis ? "cp_motion_accelerate_y" : "cp_motion_accelerate_x", a, index, y);
            *speed = accelerated(*speed, (int8_t)a, y);
            break;
        case 1:
            kit_call(c64, axis ? "cp_motion_friction_y" : "cp_motion_friction_x", a, index, y);
            *speed = *speed < 0 ? CP_MIN(*speed + a, 0) : CP_MAX(*speed - a, 0);
            break;
        case 2:
            *machine_at(c64, "cp_motion_gravity") = a;
            *machine_at(c64, "cp_motion_max_fall") = y;
            kit_call(c64, "cp_motion_fall", i, index, i);
            model.speed[1] = accelerated(model.speed[1], (int8_t)a, y);
            break;
        case 3:
            kit_call(c64, axis ? "cp_motion_bounce_y" : "cp_motion_bounce_x", a, index, y);
            *speed = saturated(-*speed * a / 16);
            break;
        default:
            kit_call(c64, "cp_motion_move", a, index, y);
            model.at[0] += model.speed[0];
            model.at[1] += model.speed[1];
        }
        expect_actor(c64, index, &model);
    }
}
END_TEST

/* Returns 1 for the start and 2 for the end. */
static int confine(kit_actor *actor, int axis, int start, int end, int share)
{
    const int least = 16 * (start - actor->box[axis]);
    const int most = 16 * (end - actor->box[axis] - actor->extent[axis]);
    const int side = actor->at[axis] < least ? 1 : actor->at[axis] > most ? 2 : 0;
    if (side) actor->at[axis] = side == 1 ? least : most;
    if (side == (actor->speed[axis] < 0 ? 1 : 2))
        actor->speed[axis] = saturated(-actor->speed[axis] * share / 16);
    return side;
}

START_TEST(bounds_hold_even_where_positions_wrap)
{
    static const char *const bounds[2][2] = {{"cp_motion_left", "cp_motion_right"},
                                             {"cp_motion_top", "cp_motion_bottom"}};
    machine *c64 = kit_new(test_ctx, "motion-confine");
    uint64_t seed = 4;
    for (int i = 0; i < CASES; i++) {
        kit_actor actor = random_actor(&seed), model = actor;
        const int share = random_between(&seed, 0, 20);
        int contacts = 0;
        for (int axis = 0; axis < 2; axis++) {
            const int room = actor.extent[axis] + random_between(&seed, 0, i % 8 ? 300 : 3000);
            const int start = i % 3 ? random_between(&seed, 0, 4096 - room) : 0;
            machine_set_word(c64, bounds[axis][0], start);
            machine_set_word(c64, bounds[axis][1], start + room);
            actor.at[axis] = model.at[axis] = 16 * start + random_between(&seed, -1600, 16 * room);
            contacts |= confine(&model, axis, start, start + room, share) << 2 * axis;
        }
        kit_put_actor(c64, i % ACTORS, &actor);
        kit_call(c64, "cp_motion_confine", share, i % ACTORS, i);
        expect(c64->cpu.a, contacts);
        expect_actor(c64, i % ACTORS, &model);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, products_and_quotients_round_towards_zero_and_saturate);
    tcase_add_test(tests, sines_are_as_exact_as_documented);
    tcase_add_loop_test(tests, pixels_convert_to_positions_and_tiles, 0, 8);
    tcase_add_test(tests, speeds_change_as_in_the_model);
    tcase_add_test(tests, bounds_hold_even_where_positions_wrap);
}
