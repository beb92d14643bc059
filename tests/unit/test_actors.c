/* The actors and their animations against a plain model. */
#include "tests/support/actor_rig.h"
#include "tests/unit/unit.h"

enum { SCRIPTS = 140, MOST_PAIRS = 16, INVISIBLE = 0x80, OWN_COLOR = 0xff, STEP_FLAGS = 0xf4 };

typedef struct {
    bool alive, invisible;
    uint16_t x, y, dx, dy;
    const anim_script *script;
    uint32_t age;
    uint8_t category, mask, tint;
    int left, top; /* in sprite coordinates */
} actor;

typedef struct {
    machine *c64;
    uint64_t seed;
    anim_script scripts[SCRIPTS];
    actor actors[SPRITES];
    uint8_t count;
    uint32_t camera_x, camera_y;
    bool ntsc;
    size_t pairs_seen;
} world;

static uint8_t pick(world *w, uint32_t bound)
{
    return (uint8_t)random_below(&w->seed, bound);
}

static void make_script(world *w, anim_script *script)
{
    script->offset_x = (int8_t)(pick(w, 60) - 40);
    script->offset_y = (int8_t)(pick(w, 60) - 40);
    script->box_x = pick(w, 24);
    script->box_y = pick(w, 21);
    script->box_width = 1 + pick(w, 70);
    script->box_height = pick(w, 70);
    script->step_count = 1 + pick(w, 8);
    script->loops = pick(w, 2);
    for (anim_step *step = script->steps; step < script->steps + script->step_count; step++) {
        step->duration = pick(w, 30) ? 1 + pick(w, 5) : 255;
        step->pointer = pick(w, 256);
        step->overlay = pick(w, 256);
        step->color = pick(w, 256);
        step->flags = pick(w, 256) & STEP_FLAGS;
    }
}

static void spawn(world *w, uint8_t place)
{
    const uint8_t number = pick(w, SCRIPTS);
    const uint32_t x = w->camera_x + random_below(&w->seed, 480) - 80;
    const uint32_t y = w->camera_y + random_below(&w->seed, 360) - 80;
    ck_assert_uint_eq(actor_spawn(w->c64, number, x, y), place);
    actor *it = &w->actors[place];
    *it = (actor){.alive = true, .script = &w->scripts[number], .tint = OWN_COLOR};
    it->x = (uint16_t)((x + (uint32_t)it->script->offset_x) * 16);
    it->y = (uint16_t)((y + (uint32_t)it->script->offset_y) * 16);
    actor_put_field(w->c64, "cp_actor_dx", place, it->dx = (uint16_t)(pick(w, 80) - 40));
    actor_put_field(w->c64, "cp_actor_dy", place, it->dy = (uint16_t)(pick(w, 80) - 40));
    machine_at(w->c64, "cp_actor_category")[place] = it->category = pick(w, 4);
    machine_at(w->c64, "cp_actor_mask")[place] = it->mask = pick(w, 4);
    it->invisible = !pick(w, 8);
    machine_at(w->c64, "cp_actor_flags")[place] = it->invisible ? INVISIBLE : 0;
    if (pick(w, 4)) return;
    machine_at(w->c64, "cp_anim_color")[place] = it->tint = pick(w, 16);
    actor_call(w->c64, "cp_anim_restart", number, place, 0);
}

static const anim_step *step_of(const actor *it, bool *done)
{
    const anim_script *script = it->script;
    uint32_t left = it->age;
    for (size_t i = 0;; i = (i + 1) % script->step_count) {
        *done = left >= script->steps[i].duration;
        if (!*done || (i + 1 == script->step_count && !script->loops)) return &script->steps[i];
        left -= script->steps[i].duration;
    }
}

static int on_screen(uint16_t position, uint32_t camera, uint32_t edge)
{
    return (int)((position / 16 - camera + edge + 2048) % 4096) - 2048;
}

static void check_sprite(world *w, uint8_t place)
{
    const actor *it = &w->actors[place];
    const table_sprite sprite = sprite_table_get(w->c64, place);
    bool done = false;
    const anim_step *step = it->alive ? step_of(it, &done) : NULL;
    const int leftmost = step && step->flags & SPRITE_EXPAND_X ? -24 : 0;
    if (!step || it->invisible || it->top < 9 || it->top > 249 || it->left < leftmost ||
        it->left >= 352) {
        if (sprite.y != SPRITE_HIDDEN) ck_abort_msg("actor %d shows", place);
        return;
    }
    const int x = it->left < 0 ? it->left + (w->ntsc ? 512 : 504) : it->left;
    const table_sprite wanted = {(uint8_t)x,
                                 (uint8_t)it->top,
                                 (uint8_t)(step->flags | x >> 8),
                                 step->pointer,
                                 it->tint == OWN_COLOR ? step->color
                                                       : (step->color & 0xf0) | it->tint,
                                 step->overlay};
    ck_assert_mem_eq(&sprite, &wanted, sizeof sprite);
    ck_assert_int_eq(machine_at(w->c64, "cp_anim_done")[place], done);
}

static bool has_box(const actor *it)
{
    return it->alive && it->script->box_height && it->left >= 0 && it->left < 352 && it->top >= 9 &&
           it->top <= 249 && it->top + it->script->box_y < 255;
}

static bool spans_meet(int a, int a_size, int b, int b_size)
{
    return a < b + b_size && b < a + a_size;
}

static bool finds(const actor *a, const actor *b)
{
    return a != b && has_box(a) && has_box(b) && a->mask & b->category &&
           spans_meet(a->left + a->script->box_x, a->script->box_width, b->left + b->script->box_x,
                      b->script->box_width) &&
           spans_meet(a->top + a->script->box_y, a->script->box_height, b->top + b->script->box_y,
                      b->script->box_height);
}

static void check_pairs(world *w)
{
    size_t wanted = 0;
    for (const actor *a = w->actors; a < w->actors + w->count; a++)
        for (const actor *b = w->actors; b < w->actors + w->count; b++) wanted += finds(a, b);
    const size_t count = *machine_at(w->c64, "cp_actor_pair_count");
    ck_assert_uint_eq(count, CP_MIN(wanted, MOST_PAIRS));
    uint32_t seen[SPRITES] = {0};
    for (size_t i = 0; i < count; i++) {
        const uint8_t first = machine_at(w->c64, "cp_actor_pair_first")[i];
        const uint8_t second = machine_at(w->c64, "cp_actor_pair_second")[i];
        ck_assert(finds(&w->actors[first], &w->actors[second]) && !(seen[first] >> second & 1));
        seen[first] |= 1U << second;
    }
    w->pairs_seen += count;
}

static void run_frame(world *w)
{
    const bool still = !pick(w, 10);
    machine_set_word(w->c64, "cp_actor_camera_x", w->camera_x += pick(w, 4));
    machine_set_word(w->c64, "cp_actor_camera_y", w->camera_y += pick(w, 3));
    machine_call(w->c64, still ? "cp_actor_update_still" : "cp_actor_update");
    for (uint8_t i = 0; i < w->count; i++) {
        actor *it = &w->actors[i];
        if (!still) it->x += it->dx;
        if (!still) it->y += it->dy;
        it->age++;
        it->left = on_screen(it->x, w->camera_x, 24);
        it->top = on_screen(it->y, w->camera_y, 50);
        check_sprite(w, i);
    }
    check_pairs(w);
}

static world *world_new(uint8_t count, bool ntsc)
{
    world *w = CP_NEW(test_ctx, world, 1);
    *w = (world){.seed = count, .count = count, .ntsc = ntsc};
    for (size_t i = 0; i < SCRIPTS; i++) make_script(w, &w->scripts[i]);
    w->c64 = actor_rig_new(test_ctx, "actors", count, w->scripts, SCRIPTS);
    *machine_at(w->c64, "cp_video_ntsc") = ntsc;
    return w;
}

START_TEST(a_pass_equals_the_model)
{
    world *w = world_new(_i ? 13 : SPRITES, _i);
    for (int frame = 0; frame < 4000; frame++) {
        for (uint8_t i = 0; i < w->count && frame % 4 == 0; i++)
            if (!w->actors[i].alive) spawn(w, i);
        const uint8_t doomed = pick(w, 3 * SPRITES);
        if (doomed < w->count) {
            actor_call(w->c64, "cp_actor_remove", 0, doomed, 0);
            w->actors[doomed].alive = false;
        }
        run_frame(w);
    }
    ck_assert_uint_gt(w->pairs_seen, 200);
}
END_TEST

START_TEST(a_full_pool_refuses)
{
    world *w = world_new(2, false);
    for (int i = 0; i < 3; i++) {
        actor_call(w->c64, "cp_actor_spawn", 5, 0, 0);
        ck_assert_int_eq(w->c64->cpu.p & CP_FLAG_C, i == 2);
    }
}
END_TEST

START_TEST(animation_works_without_actors)
{
    world *w = world_new(3, false);
    actor model = {.script = &w->scripts[SCRIPTS - 1]};
    actor_call(w->c64, "cp_anim_use", ANIMS_ADDRESS & 0xff, 2, ANIMS_ADDRESS >> 8);
    machine_at(w->c64, "cp_sprite_flags")[2] = SPRITE_X_HIGH | SPRITE_BEHIND;
    for (bool done; model.age < 600; model.age++) {
        actor_call(w->c64, "cp_anim_play", SCRIPTS - 1, 2, 0);
        const anim_step *step = step_of(&model, &done);
        ck_assert_uint_eq(sprite_table_get(w->c64, 2).pointer, step->pointer);
        ck_assert_uint_eq(sprite_table_get(w->c64, 2).flags,
                          step->flags | SPRITE_X_HIGH | SPRITE_BEHIND);
        machine_call(w->c64, "cp_anim_update");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_pass_equals_the_model, 0, 2);
    tcase_add_test(tests, a_full_pool_refuses);
    tcase_add_test(tests, animation_works_without_actors);
}
