/* Actors on their objects' paths, against followers that are started by hand. */
#include "tests/support/kit_rig.h"
#include "tests/support/path_rig.h"
#include "tests/unit/unit.h"

enum { ACTORS = 12, FRAMES = 400, TAKEN_OFF = 1, REMOVED = 2, CHANGE_FRAME = 30 };

static void assert_at(machine *c64, int actor, cp_pixel at)
{
    const kit_actor found = kit_get_actor(c64, actor);
    if ((uint16_t)found.at[0] != (uint16_t)(at.x * 16) ||
        (uint16_t)found.at[1] != (uint16_t)(at.y * 16))
        ck_abort_msg("actor %d is not at %d,%d", actor, at.x, at.y);
}

static void change(machine *c64, machine *model)
{
    actor_call(c64, "cp_actor_unfollow", 0, TAKEN_OFF, 0);
    actor_call(c64, "cp_actor_remove", 0, REMOVED, 0);
    machine_at(model, "cp_traj_moving")[TAKEN_OFF] = 0;
    machine_at(model, "cp_traj_moving")[REMOVED] = 0;
}

START_TEST(actors_are_where_their_followers_are)
{
    uint64_t seed = (uint64_t)_i;
    const cp_route route = random_route(test_ctx, &seed, 1 + (uint32_t)_i, 40, 12);
    path_object objects[ACTORS];
    for (size_t i = 0; i < ACTORS; i++) {
        objects[i].start.x = (int32_t)random_below(&seed, 4096);
        objects[i].start.y = (int32_t)random_below(&seed, 4096);
        objects[i].options = (uint8_t)random_below(&seed, 256);
        objects[i].has_path = i % 5;
    }
    machine *c64 = path_rig_new(test_ctx, &route, objects, ACTORS);
    machine *model = traj_rig_new(test_ctx, &route, 0x1000, ACTORS);
    bool leftward[ACTORS] = {0};
    cp_pixel at[ACTORS];
    for (uint8_t i = 0; i < (uint8_t)ACTORS; i++) {
        actor_call(c64, "cp_actor_follow", 0, i, 0);
        ck_assert(kit_carry(c64) == !objects[i].has_path && c64->cpu.x == i);
        traj_rig_start(model, i, objects[i].options, at[i] = objects[i].start);
        if (!objects[i].has_path) machine_at(model, "cp_traj_moving")[i] = 0;
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame == CHANGE_FRAME) change(c64, model);
        machine_call(c64, "cp_actor_follow_paths");
        machine_call(model, "cp_traj_update");
        for (uint8_t i = 0; i < (uint8_t)ACTORS; i++) {
            const cp_pixel now = traj_rig_position(model, i);
            if (now.x != at[i].x) leftward[i] = (int16_t)(now.x - at[i].x) < 0;
            assert_at(c64, i, at[i] = now);
            if (machine_at(c64, "cp_actor_leftward")[i] != leftward[i])
                ck_abort_msg("actor %u faces the wrong way in frame %d", i, frame);
        }
    }
    ck_assert_uint_eq(machine_at(c64, "cp_traj_moving")[REMOVED], 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, actors_are_where_their_followers_are, 0, 16);
}
