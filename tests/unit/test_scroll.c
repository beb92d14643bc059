/* The scroller, the camera and the map routines on the CPU core, against plain models. */
#include <stdlib.h>

#include "tests/support/scroll_rig.h"
#include "tests/unit/unit.h"

enum { VARIANTS = 12, CASES_PER_VARIANT = 20, FRAMES = 250, SCREEN_COLUMNS = 40, SHOW_CYCLES = 90 };
enum { CONTROL_Y = 0xd011, CONTROL_X = 0xd016, MEMORY = 0xd018, BLACK_MODE = 0x60 };

static const char *const helpers[] = {"scroll-tile", "camera", "map-draw", NULL};

static int between(uint64_t *seed, int least, int most)
{
    return least + (int)random_below(seed, (uint32_t)(most - least + 1));
}

static bool scrolls(const rig_opts *opts, int axis)
{
    return opts->axes >> axis & 1;
}

static int map_characters(const rig_opts *opts, int axis)
{
    return opts->map[axis] * opts->tile[axis];
}

static int limit(const rig_opts *opts, int axis)
{
    return 8 * CP_MAX(0, map_characters(opts, axis) - opts->window[axis] + scrolls(opts, axis));
}

static int tile_id(const scroll_rig *rig, int column, int row)
{
    const rig_opts *opts = &rig->opts;
    return rig->map[row / opts->tile[1] * opts->map[0] + column / opts->tile[0]];
}

static int cell(const scroll_rig *rig, const uint8_t *plane, int column, int row)
{
    const rig_opts *opts = &rig->opts;
    const int table = row % opts->tile[1] * opts->tile[0] + column % opts->tile[0];
    return plane[table * opts->kinds + tile_id(rig, column, row)];
}

/* Checks a screen and colour RAM, which should show the map from the character `origin` on. */
static void assert_window(scroll_rig *rig, int screen, const int origin[2])
{
    const rig_opts *opts = &rig->opts;
    const uint8_t *ram = rig->c64->cpu.ram;
    for (int at = 0; at < 0x400; at++) {
        const int x = at % SCREEN_COLUMNS - opts->corner[0];
        const int y = at / SCREEN_COLUMNS - opts->corner[1];
        const int column = origin[0] + x, row = origin[1] + y;
        int code = RIG_UNTOUCHED, color = RIG_UNTOUCHED;
        if (x >= 0 && x < opts->window[0] && y >= 0 && y < opts->window[1]) {
            const bool mapped = column < map_characters(opts, 0) && row < map_characters(opts, 1);
            /* The spare column and row are behind the border when the view is at the map's end. */
            if (!mapped && ((scrolls(opts, 0) && x == opts->window[0] - 1) ||
                            (scrolls(opts, 1) && y == opts->window[1] - 1)))
                continue;
            code = mapped ? cell(rig, rig->tiles, column, row) : RIG_BLANK;
            color = opts->color ? cell(rig, rig->color, column * mapped, row * mapped)
                                : RIG_FIXED_COLOR;
            if (!mapped) color = RIG_BLANK_COLOR;
        }
        if (ram[screen + at] != code || ram[RIG_COLOR_RAM + at] != color)
            ck_abort_msg(
                "cell %d,%d at %d,%d is %d in %d, not %d in %d; window %dx%d, tiles %dx%d, "
                "map %dx%d, speed %d",
                x, y, origin[0], origin[1], ram[screen + at], ram[RIG_COLOR_RAM + at], code, color,
                opts->window[0], opts->window[1], opts->tile[0], opts->tile[1], opts->map[0],
                opts->map[1], opts->speed);
    }
}

static void assert_display(scroll_rig *rig)
{
    const uint8_t *ram = rig->c64->cpu.ram;
    const int x = rig_word(rig, "cp_scroll_x", 0), y = rig_word(rig, "cp_scroll_x", 1);
    const int screen = 0x4000 + (ram[MEMORY] >> 4) * 0x400;
    assert_window(rig, screen, (const int[]){x / 8, y / 8});
    if (ram[CONTROL_X] != (scrolls(&rig->opts, 0) ? 7 - x % 8 : 8) ||
        ram[CONTROL_Y] != (scrolls(&rig->opts, 1) ? 0x17 - y % 8 : 0x1b) ||
        *machine_at(rig->c64, "cp_scroll_pointer_page") != (screen + 0x3f8) >> 8)
        ck_abort_msg("wrong registers at %d,%d", x, y);
}

static bool links(const rig_opts *opts)
{
    const cp_link_opts link = rig_link_opts(test_ctx, opts);
    cp_linked linked;
    return cp_link(test_ctx, &link, &linked);
}

static void choose_map(rig_opts *opts, uint64_t *seed)
{
    opts->kinds = between(seed, 1, 256);
    for (int axis = 0; axis < 2; axis++) {
        opts->tile[axis] = between(seed, 1, 8);
        opts->map[axis] = between(seed, 1, 90 / opts->tile[axis]);
    }
}

static rig_opts random_opts(int variant, uint64_t *seed)
{
    rig_opts opts = {.axes = variant % 3 + 1,
                     .color = variant / 3 & 1,
                     .compact = variant / 6,
                     .more_modules = helpers};
    do {
        opts.speed = between(seed, 0, 1) ? 4 : between(seed, 1, 8);
        for (int axis = 0; axis < 2; axis++) {
            const int room = axis ? 25 : 40 - scrolls(&opts, 0);
            const int least = 1 + scrolls(&opts, axis);
            const int sizes[] = {room, least, between(seed, least, room), between(seed, 18, room)};
            opts.window[axis] = sizes[between(seed, 0, 3)];
            opts.corner[axis] = between(seed, 0, room - opts.window[axis]);
        }
    } while (!links(&opts));
    choose_map(&opts, seed);
    return opts;
}

static void change_a_tile(scroll_rig *rig, uint64_t *seed)
{
    int pixel[2];
    bool inside = true;
    for (int axis = 0; axis < 2; axis++) {
        const int offset = between(seed, -80, 8 * rig->opts.window[axis] + 80);
        pixel[axis] = (rig_word(rig, "cp_scroll_x", axis) + offset) & 0xffff;
        inside &= pixel[axis] / 8 < map_characters(&rig->opts, axis);
        rig_set_word(rig, "cp_map_x", axis, pixel[axis]);
    }
    const int id = between(seed, 0, rig->opts.kinds - 1);
    rig->c64->cpu.a = (uint8_t)id;
    machine_call(rig->c64, "cp_scroll_set_tile");
    ck_assert_int_eq(rig->c64->cpu.p & CP_FLAG_C, !inside);
    if (inside) ck_assert_int_eq(tile_id(rig, pixel[0] / 8, pixel[1] / 8), id);
}

/* The goal as a plain model has it, in 256ths of a pixel. */
static void move_goal(scroll_rig *rig, int goal[2])
{
    for (int axis = 0; axis < 2; axis++) {
        if (!scrolls(&rig->opts, axis)) continue;
        goal[axis] += (int16_t)rig_word(rig, "cp_scroll_speed_x", axis);
        goal[axis] = CP_MAX(0, CP_MIN(goal[axis], 256 * limit(&rig->opts, axis)));
    }
}

static void checked_frame(scroll_rig *rig, int goal[2])
{
    const int before[] = {rig_word(rig, "cp_scroll_x", 0), rig_word(rig, "cp_scroll_x", 1)};
    move_goal(rig, goal);
    ck_assert_uint_le(rig_frame(rig), machine_symbol(rig->c64, rig_name(rig, "frame_cycles")));
    if (rig->opts.color)
        ck_assert_uint_le(rig->paint_cycles,
                          SHOW_CYCLES + machine_symbol(rig->c64, rig_name(rig, "paint_cycles")));
    assert_display(rig);
    for (int axis = 0; axis < 2; axis++) {
        const int position = rig_word(rig, "cp_scroll_x", axis);
        ck_assert_int_le(abs(position - before[axis]), rig->opts.speed);
        if (!scrolls(&rig->opts, axis)) continue;
        ck_assert_int_eq(rig_word(rig, "cp_scroll_goal_x", axis), goal[axis] / 256);
        if (rig->opts.axes != RIG_8WAY) ck_assert_int_eq(position, goal[axis] / 256);
    }
}

static void roam(scroll_rig *rig, uint64_t *seed)
{
    const rig_opts *opts = &rig->opts;
    int goal[2];
    for (int axis = 0; axis < 2; axis++) goal[axis] = between(seed, 0, limit(opts, axis) + 20);
    rig_start(rig, goal[0], goal[1]);
    for (int axis = 0; axis < 2; axis++) goal[axis] = 256 * CP_MIN(goal[axis], limit(opts, axis));
    assert_display(rig);
    for (int frame = 0; frame < FRAMES; frame++) {
        rig_steer(rig, seed);
        if (!between(seed, 0, 3)) change_a_tile(rig, seed);
        checked_frame(rig, goal);
    }
    for (int axis = 0; axis < 2; axis++) rig_set_word(rig, "cp_scroll_speed_x", axis, 0);
    for (int frame = 0; frame < 24; frame++) checked_frame(rig, goal);
    for (int axis = 0; axis < 2; axis++)
        if (scrolls(opts, axis))
            ck_assert_int_eq(rig_word(rig, "cp_scroll_x", axis), goal[axis] / 256);
}

START_TEST(any_window_shows_one_map_after_another_along_any_path)
{
    uint64_t seed = (uint64_t)_i;
    for (int i = 0; i < CASES_PER_VARIANT; i++) {
        const rig_opts opts = random_opts(_i, &seed);
        scroll_rig rig = rig_new(test_ctx, &opts, &seed);
        roam(&rig, &seed);
        machine_call(rig.c64, "cp_scroll_hide");
        machine_call(rig.c64, rig_name(&rig, "show"));
        ck_assert_int_eq(rig.c64->cpu.ram[CONTROL_Y] & BLACK_MODE, BLACK_MODE);
        choose_map(&rig.opts, &seed);
        rig_load_map(&rig, &seed);
        roam(&rig, &seed);
    }
}

START_TEST(maps_may_be_thousands_of_tiles_long)
{
    uint64_t seed = (uint64_t)_i;
    rig_opts opts = {.axes = RIG_8WAY,
                     .color = true,
                     .speed = 4,
                     .window = {39, 22},
                     .tile = {3, 3},
                     .map = {10, 10},
                     .kinds = 200,
                     .more_modules = helpers};
    opts.tile[_i] = 8;
    opts.map[_i] = 1023;
    scroll_rig rig = rig_new(test_ctx, &opts, &seed);
    for (int i = 0; i < 4; i++) roam(&rig, &seed);
}

START_TEST(a_diagonal_at_full_speed_is_smooth_after_one_character)
{
    const rig_opts opts = {.axes = RIG_8WAY,
                           .color = _i & 1,
                           .speed = _i & 2 ? 4 : 2,
                           .window = {39, 22},
                           .tile = {2, 2},
                           .map = {60, 60},
                           .kinds = 9};
    uint64_t seed = 1;
    scroll_rig rig = rig_new(test_ctx, &opts, &seed);
    rig_start(&rig, 1, 6);
    for (int axis = 0; axis < 2; axis++)
        rig_set_word(&rig, "cp_scroll_speed_x", axis, 256 * opts.speed);
    for (int frame = 0; frame < 60; frame++) {
        const int before = rig_word(&rig, "cp_scroll_x", 0) + rig_word(&rig, "cp_scroll_x", 1);
        rig_frame(&rig);
        const int after = rig_word(&rig, "cp_scroll_x", 0) + rig_word(&rig, "cp_scroll_x", 1);
        if (frame > 10) ck_assert_int_eq(after - before, 2 * (intmax_t)opts.speed);
    }
}

START_TEST(tiles_and_materials_are_found_by_pixel)
{
    uint64_t seed = (uint64_t)_i;
    const rig_opts opts = {.axes = RIG_H,
                           .speed = 4,
                           .window = {39, 22},
                           .tile = {_i, 9 - _i},
                           .map = {_i & 1 ? 600 : 20, _i & 1 ? 20 : 600},
                           .kinds = 100,
                           .more_modules = helpers};
    scroll_rig rig = rig_new(test_ctx, &opts, &seed);
    const cp_cpu *cpu = &rig.c64->cpu;
    for (int i = 0; i < 2000; i++) {
        const int x = between(&seed, 0, 9 * map_characters(&opts, 0));
        const int y = between(&seed, 0, 9 * map_characters(&opts, 1));
        const bool inside = x / 8 < map_characters(&opts, 0) && y / 8 < map_characters(&opts, 1);
        rig_set_word(&rig, "cp_map_x", 0, x);
        rig_set_word(&rig, "cp_map_x", 1, y);
        machine_call(rig.c64, "cp_map_material");
        ck_assert_int_eq(cpu->p & CP_FLAG_C, !inside);
        if (!inside) continue;
        ck_assert_int_eq(cpu->a, rig.materials[tile_id(&rig, x / 8, y / 8)]);
        ck_assert_int_eq(rig_word(&rig, "cp_map_tile_x", 0), x / 8 / opts.tile[0]);
        ck_assert_int_eq(rig_word(&rig, "cp_map_tile_x", 1), y / 8 / opts.tile[1]);
    }
}

START_TEST(a_plain_draw_is_blank_past_the_map)
{
    uint64_t seed = (uint64_t)_i;
    rig_opts opts = random_opts(RIG_V - 1 + 3, &seed);
    scroll_rig rig = rig_new(test_ctx, &opts, &seed);
    int origin[2];
    for (int axis = 0; axis < 2; axis++) {
        origin[axis] = between(&seed, 0, map_characters(&opts, axis));
        rig_set_word(&rig, "cp_map_x", axis, 8 * origin[axis] + between(&seed, 0, 7));
    }
    rig_set_word(&rig, "cp_map_draw_screen", 0,
                 RIG_SCREEN_B + opts.corner[1] * SCREEN_COLUMNS + opts.corner[0]);
    *machine_at(rig.c64, "cp_map_draw_columns") = (uint8_t)opts.window[0];
    *machine_at(rig.c64, "cp_map_draw_rows") = (uint8_t)opts.window[1];
    machine_call(rig.c64, "cp_map_draw");
    rig.opts.axes = 0;
    assert_window(&rig, RIG_SCREEN_B, origin);
}

START_TEST(the_camera_moves_only_to_keep_its_target_in_the_dead_zone)
{
    const rig_opts opts = {.axes = RIG_8WAY,
                           .speed = 4,
                           .window = {39, 22},
                           .tile = {2, 2},
                           .map = {60, 60},
                           .kinds = 9,
                           .more_modules = helpers};
    uint64_t seed = 1;
    scroll_rig rig = rig_new(test_ctx, &opts, &seed);
    for (int i = 0; i < 2000; i++) {
        int followed[2], centered[2];
        for (int axis = 0; axis < 2; axis++) {
            const int near = between(&seed, 0, 200), far = between(&seed, near, 303);
            const int goal = between(&seed, 0, 900), target = between(&seed, 0, 1200);
            rig_set_word(&rig, "cp_camera_left", axis, near);
            rig_set_word(&rig, "cp_camera_right", axis, far);
            rig_set_word(&rig, "cp_camera_x", axis, target);
            rig_set_word(&rig, "cp_scroll_goal_x", axis, goal);
            followed[axis] = CP_MAX(0, CP_MAX(target - far, CP_MIN(goal, target - near)));
            centered[axis] = CP_MAX(0, target - (near + far) / 2);
        }
        machine_call(rig.c64, "cp_camera_follow");
        for (int axis = 0; axis < 2; axis++)
            ck_assert_int_eq(rig_word(&rig, "cp_scroll_goal_x", axis), followed[axis]);
        machine_call(rig.c64, "cp_camera_center");
        for (int axis = 0; axis < 2; axis++)
            ck_assert_int_eq(rig_word(&rig, "cp_scroll_goal_x", axis), centered[axis]);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_window_shows_one_map_after_another_along_any_path, 0, VARIANTS);
    tcase_add_loop_test(tests, maps_may_be_thousands_of_tiles_long, 0, 2);
    tcase_add_loop_test(tests, a_diagonal_at_full_speed_is_smooth_after_one_character, 0, 4);
    tcase_add_loop_test(tests, tiles_and_materials_are_found_by_pixel, 1, 9);
    tcase_add_loop_test(tests, a_plain_draw_is_blank_past_the_map, 0, 40);
    tcase_add_test(tests, the_camera_moves_only_to_keep_its_target_in_the_dead_zone);
}
