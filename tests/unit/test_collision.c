#include "tests/unit/kit.h"

enum { SOLID = 0x01, PLATFORM = 0x02, LADDER = 0x10, DANGER = 0x20, EXIT = 0x40, TOUCHES = 0xf0 };
enum { DROP = 1, KEEP_SPEED = 2, WALLS_ONLY = 4 };
enum { MATERIALS = 32, WORLD = 4096, MAX_SPEED = 1024 };

/* The model moves a box one pixel at a time. */
typedef struct {
    scroll_rig rig;
    uint8_t traits[256];
    kit_actor actor;
    int options, floor;
} model;

static int tile_pixels(const model *world, int axis)
{
    return 8 * world->rig.opts.tile[axis];
}

static int map_pixels(const model *world, int axis)
{
    const int size = tile_pixels(world, axis);
    return size * CP_MIN(world->rig.opts.map[axis], WORLD / size);
}

static int corner(const kit_actor *actor, int axis)
{
    return ((uint16_t)actor->at[axis] / 16 + actor->box[axis]) % WORLD;
}

static int extent(const model *world, int axis)
{
    return CP_MAX(world->actor.extent[axis], 1);
}

/* The traits along the box's width or height, at one pixel on the other axis. */
static int line_traits(const model *world, int axis, int pixel)
{
    const int other = !axis, start = corner(&world->actor, other);
    int at[2], traits = 0;
    at[axis] = pixel;
    for (at[other] = start; at[other] < start + extent(world, other); at[other]++) {
        if (at[0] >= map_pixels(world, 0) || at[1] >= map_pixels(world, 1)) break;
        const int column = at[0] / tile_pixels(world, 0), row = at[1] / tile_pixels(world, 1);
        const int tile = world->rig.map[row * world->rig.opts.map[0] + column];
        traits |= world->traits[world->rig.materials[tile]];
    }
    return traits;
}

static int box_traits(const model *world)
{
    int traits = 0;
    for (int row = 0; row < extent(world, 1); row++)
        traits |= line_traits(world, 1, corner(&world->actor, 1) + row);
    return traits;
}

/* The traits of what stops a box from entering a pixel, or 0. */
static int obstacle(const model *world, int axis, int pixel, bool forward)
{
    if (pixel < 0 || pixel >= map_pixels(world, axis)) return SOLID;
    if ((pixel + !forward) % tile_pixels(world, axis)) return 0;
    const int traits = line_traits(world, axis, pixel);
    if (traits & SOLID) return traits;
    if (!axis || !forward || world->options & DROP) return 0;
    const bool is_ladder_top = traits & LADDER && !(line_traits(world, 1, pixel - 1) & LADDER);
    return traits & PLATFORM || is_ladder_top ? traits : 0;
}

static int move(model *world, int axis)
{
    int *at = &world->actor.at[axis], *speed = &world->actor.speed[axis];
    if (!axis && !*speed) return 0;
    *speed = CP_MAX(-MAX_SPEED, CP_MIN(*speed, MAX_SPEED - 1));
    const bool forward = *speed >= 0;
    const int start = corner(&world->actor, axis), travel = ((*at & 15) + *speed) >> 4;
    for (int step = 0; step < abs(travel) + forward; step++) {
        const int pixel = forward ? start + extent(world, axis) + step : start - step - 1;
        const int traits = obstacle(world, axis, pixel, forward);
        if (!traits) continue;
        *at = (*at & ~15) + 16 * (forward ? step : -step);
        if (!(world->options & KEEP_SPEED)) *speed = 0;
        if (axis && forward) world->floor = traits;
        return (forward ? RIGHT : LEFT) << 2 * axis;
    }
    *at += *speed;
    return 0;
}

static int sweep(model *world)
{
    world->floor = 0;
    for (int axis = 0; axis < 2; axis++)
        if (corner(&world->actor, axis) >= map_pixels(world, axis))
            return LEFT | RIGHT | CEILING | FLOOR;
    int contacts = move(world, 0);
    contacts |= move(world, 1);
    return contacts | (world->options & WALLS_ONLY ? 0 : box_traits(world) & TOUCHES);
}

static model new_world(int number, uint64_t *seed)
{
    const int tile[2] = {1 + number % 8, 1 + number / 8 % 8};
    int map[2] = {random_between(seed, 1, 24), random_between(seed, 1, 24)};
    if (number / 64) map[number / 64 - 1] = WORLD / 8 / tile[number / 64 - 1] + number % 3;
    model world = {kit_new_map(test_ctx, "sweep", tile, map, random_between(seed, 2, 12), seed),
                   {0, SOLID, PLATFORM, DANGER, LADDER, EXIT}};
    for (int material = 16; material < MATERIALS; material++)
        machine_at(world.rig.c64, "cp_material_traits")[material] = world.traits[material] =
            random_below(seed, 256);
    return world;
}

static void drop_actor(model *world, int largest, uint64_t *seed)
{
    for (int axis = 0; axis < 2; axis++) {
        world->actor.box[axis] = random_between(seed, 0, largest);
        world->actor.extent[axis] = random_between(seed, 0, largest);
        const int end = 16 * map_pixels(world, axis);
        const int least = random_below(seed, 4) ? -32 : end - 1000;
        world->actor.at[axis] = random_between(seed, least, end + 32) - 16 * world->actor.box[axis];
    }
}

static int check_sweep(model *world, int index)
{
    machine *c64 = world->rig.c64;
    kit_put_actor(c64, index, &world->actor);
    kit_call(c64, "cp_sweep", world->options, index, index);
    const int contacts = sweep(world);
    expect(c64->cpu.a, contacts);
    expect(!(c64->cpu.p & CP_FLAG_Z), contacts != 0);
    expect(*machine_at(c64, "cp_sweep_floor"), world->floor);
    expect_actor(c64, index, &world->actor);
    return contacts;
}

START_TEST(sweeps_agree_with_the_model_at_every_tile_size)
{
    uint64_t seed = (uint64_t)_i;
    model world = new_world(_i, &seed);
    for (int i = 0; i < 600; i++) {
        if (i % 6 == 0) drop_actor(&world, i % 120 ? 24 : 255, &seed);
        for (int axis = 0; axis < 2; axis++) {
            const int speeds[] = {0, random_word(&seed), random_between(&seed, -128, 128)};
            const int choice = random_between(&seed, 0, 5);
            world.actor.speed[axis] = speeds[CP_MIN(choice, 2)];
        }
        world.options = random_between(&seed, 0, 7);
        check_sweep(&world, i % ACTORS);
    }
}
END_TEST

START_TEST(a_box_that_starts_free_never_enters_a_wall)
{
    uint64_t seed = (uint64_t)_i;
    model world = new_world(_i, &seed);
    world.rig.map[0] = world.rig.materials[0] = 0;
    world.actor.extent[0] = random_between(&seed, 1, tile_pixels(&world, 0));
    world.actor.extent[1] = random_between(&seed, 1, tile_pixels(&world, 1));
    for (int i = 0; i < 500; i++) {
        for (int axis = 0; axis < 2; axis++)
            if (!random_below(&seed, 4)) world.actor.speed[axis] = random_between(&seed, -128, 128);
        check_sweep(&world, 0);
        expect(box_traits(&world) & SOLID, 0);
        for (int axis = 0; axis < 2; axis++)
            expect(corner(&world.actor, axis) + extent(&world, axis) <= map_pixels(&world, axis),
                   true);
    }
}
END_TEST

START_TEST(a_map_without_materials_has_only_its_edges)
{
    uint64_t seed = 1;
    model world = new_world(9, &seed);
    machine_set_word(world.rig.c64, "cp_map_materials", 0);
    memset(world.traits, 0, sizeof world.traits);
    int contacts = 0;
    for (int i = 0; i < 100; i++) {
        world.actor.speed[0] = world.actor.speed[1] = 100;
        contacts = check_sweep(&world, 0);
    }
    ck_assert_int_eq(contacts, RIGHT | FLOOR);
}
END_TEST

static bool boxes_overlap(const kit_actor *a, const kit_actor *b)
{
    for (int axis = 0; axis < 2; axis++) {
        bool shared = false;
        for (int i = 0; i < a->extent[axis]; i++)
            shared |= (corner(a, axis) + i - corner(b, axis) + WORLD) % WORLD < b->extent[axis];
        if (!shared) return false;
    }
    return true;
}

static void scatter(machine *c64, kit_actor actors[ACTORS], int largest, uint64_t *seed)
{
    const int middle = random_word(seed);
    for (int i = 0; i < ACTORS; i++) {
        for (int axis = 0; axis < 2; axis++) {
            actors[i].at[axis] = middle + random_between(seed, -24 * largest, 24 * largest);
            actors[i].box[axis] = random_between(seed, 0, largest);
            actors[i].extent[axis] = random_between(seed, 0, largest);
        }
        kit_put_actor(c64, i, &actors[i]);
        machine_at(c64, "cp_actor_kind")[i] = random_below(seed, 6);
        machine_at(c64, "cp_actor_category")[i] = 1 << random_below(seed, 8);
        machine_at(c64, "cp_actor_mask")[i] = random_below(seed, 256);
    }
}

static void ask_about_box(machine *c64, const kit_actor *box, int mask)
{
    machine_set_word(c64, "cp_overlap_x", corner(box, 0));
    machine_set_word(c64, "cp_overlap_y", corner(box, 1));
    *machine_at(c64, "cp_overlap_width") = box->extent[0];
    *machine_at(c64, "cp_overlap_height") = box->extent[1];
    *machine_at(c64, "cp_overlap_mask") = mask;
    machine_call(c64, "cp_overlap_first");
}

START_TEST(overlaps_are_those_of_the_wanted_categories)
{
    machine *c64 = kit_new(test_ctx, "overlap");
    uint64_t seed = 1;
    kit_actor actors[ACTORS] = {0};
    int found = 0;
    for (int run = 0; run < 3000; run++) {
        scatter(c64, actors, run % 5 ? 12 : 255, &seed);
        const int count = *machine_at(c64, "cp_sprite_count") = random_between(&seed, 1, ACTORS);
        const int asker = run % count, mask = machine_at(c64, "cp_actor_mask")[asker];
        const bool by_actor = random_below(&seed, 2);
        if (by_actor)
            kit_call(c64, "cp_overlap_actor", run, asker, run);
        else
            ask_about_box(c64, &actors[asker], mask);
        for (int i = count - 1; i >= 0; i--) {
            if (!machine_at(c64, "cp_actor_kind")[i] || (by_actor && i == asker)) continue;
            if (!(machine_at(c64, "cp_actor_category")[i] & mask)) continue;
            if (!boxes_overlap(&actors[asker], &actors[i])) continue;
            expect(kit_carry(c64), false);
            expect(c64->cpu.x, i);
            kit_call(c64, "cp_overlap_next", run, i, run);
            found++;
        }
        expect(kit_carry(c64), true);
        expect(c64->cpu.x, 0xff);
    }
    ck_assert_int_gt(found, 1000);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, sweeps_agree_with_the_model_at_every_tile_size, 0, 192);
    tcase_add_loop_test(tests, a_box_that_starts_free_never_enters_a_wall, 0, 64);
    tcase_add_test(tests, a_map_without_materials_has_only_its_edges);
    tcase_add_test(tests, overlaps_are_those_of_the_wanted_categories);
}
