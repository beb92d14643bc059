/* Segments, and the follower on them. */
#include <math.h>
#include <stdlib.h>

#include "tests/support/traj_rig.h"
#include "tests/unit/unit.h"

START_TEST(long_legs_are_split_exactly)
{
    uint64_t seed = (uint64_t)_i;
    for (int leg = 0; leg < 200; leg++) {
        const int32_t x = (int32_t)random_below(&seed, 4001) - 2000;
        const int32_t y = (int32_t)random_below(&seed, 601) - 300;
        const uint32_t least = (uint32_t)(CP_MAX(abs(x), abs(y)) + 126) / 127;
        const uint32_t frames = CP_MAX(least, 1) + random_below(&seed, leg & 1 ? 3 : 3000);
        cp_route route = cp_route_new("", (cp_point){0});
        ck_assert(cp_route_line(&(cp_field){test_ctx}, &route, (cp_point){x, y}, frames));
        ck_assert(route.end.x == x && route.end.y == y && route.frames == frames);
        CP_EACH (segment, route.segments)
            if (!segment->frames || segment->dx == -128 || segment->dy == -128)
                ck_abort_msg("a bad segment on the way to %d,%d", x, y);
    }
}
END_TEST

static bool is_near(int32_t position, double ideal, bool exactly)
{
    const double error = remainder(position - ideal, 0x10000);
    return exactly ? error == 0 : fabs(error) <= 0.76;
}

/* Runs one pass over the path. Segments end on their pixel, and only the last frame is an event. */
static void follow(machine *c64, uint8_t follower, const cp_route *route, uint8_t options,
                   bool backwards, cp_pixel *at)
{
    const int32_t way = backwards ? -1 : 1;
    const cp_pixel sign = {options & CP_TRAJ_MIRROR_X ? -way : way,
                           options & CP_TRAJ_MIRROR_Y ? -way : way};
    uint8_t *event = machine_at(c64, "cp_traj_event") + follower;
    const size_t count = route->segments.count;
    for (size_t i = 0; i < count; i++) {
        const cp_segment segment = route->segments.at[backwards ? count - 1 - i : i];
        for (int frame = 1; frame <= segment.frames; frame++) {
            machine_call(c64, "cp_traj_update");
            const cp_pixel now = traj_rig_position(c64, follower);
            const bool ends = frame == segment.frames;
            if (!is_near(now.x, at->x + (double)sign.x * segment.dx * frame / segment.frames,
                         ends) ||
                !is_near(now.y, at->y + (double)sign.y * segment.dy * frame / segment.frames,
                         ends) ||
                !*event == (ends && i == count - 1))
                ck_abort_msg("options $%02x, segment %zu, frame %d", options, i, frame);
        }
        *at = (cp_pixel){at->x + sign.x * segment.dx, at->y + sign.y * segment.dy};
    }
    *event = 0;
}

START_TEST(followers_keep_to_the_path_with_every_option)
{
    static const uint32_t shapes[][3] = {{1, 100, 1}, {3, 300, 400}, {70, 126, 4}, {45, 9, 20}};
    uint64_t seed = (uint64_t)_i;
    const uint32_t *shape = shapes[_i / 32 % 4];
    const uint8_t options = (uint8_t)((_i & 7) | (_i & 0x18) << 3), follower = (uint8_t)(_i % 32);
    const cp_route route = random_route(
        test_ctx, &seed, shape[0] + (uint32_t)_i / 128 * (uint32_t)_i % 7, shape[1], shape[2]);
    machine *c64 = traj_rig_new(test_ctx, &route, 0x1000, follower + 1);
    cp_pixel at = {250, 3};
    traj_rig_start(c64, follower, options, at);
    const bool turns = options & CP_TRAJ_PING_PONG, loops = options & CP_TRAJ_LOOP;
    for (int pass = 0; pass < (loops ? 6 : 1 + turns); pass++)
        follow(c64, follower, &route, options,
               ((options & CP_TRAJ_REVERSE) != 0) != (turns && pass % 2), &at);
    ck_assert_int_eq(machine_at(c64, "cp_traj_moving")[follower] != 0, loops);
    if (loops) return;
    machine_call(c64, "cp_traj_update");
    ck_assert_int_eq(traj_rig_position(c64, follower).x, at.x & 0xffff);
}
END_TEST

START_TEST(a_closed_path_never_drifts)
{
    cp_route route = cp_route_new("", (cp_point){0});
    const cp_point corners[] = {{10, 1}, {3, 8}, {0, 0}};
    for (uint32_t i = 0; i < CP_COUNT(corners); i++)
        ck_assert(cp_route_line(&(cp_field){test_ctx}, &route, corners[i], 7 + 2 * i));
    machine *c64 = traj_rig_new(test_ctx, &route, 0x1000, 1);
    cp_pixel at = {100, 100};
    traj_rig_start(c64, 0, CP_TRAJ_LOOP, at);
    for (int lap = 0; lap < 2000; lap++) follow(c64, 0, &route, 0, false, &at);
    ck_assert(at.x == 100 && at.y == 100);
}
END_TEST

START_TEST(eight_followers_fit_their_budget)
{
    uint64_t seed = (uint64_t)_i;
    const cp_route route = random_route(test_ctx, &seed, 50, 40, 4);
    machine *c64 = traj_rig_new(test_ctx, &route, (uint16_t)(0x1000 + 8 * _i), 8);
    for (uint8_t i = 0; i < 8; i++)
        traj_rig_start(c64, i, (uint8_t)(_i << 6 | (_i & 6) | CP_TRAJ_LOOP),
                       (cp_pixel){37 * i, 91 * i});
    for (int frame = 0; frame < 1000; frame++)
        if (machine_call(c64, "cp_traj_update") > 1400) ck_abort_msg("frame %d is too slow", frame);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, long_legs_are_split_exactly, 0, 8);
    tcase_add_loop_test(tests, followers_keep_to_the_path_with_every_option, 0, 256);
    tcase_add_test(tests, a_closed_path_never_drifts);
    tcase_add_loop_test(tests, eight_followers_fit_their_budget, 0, 32);
}
