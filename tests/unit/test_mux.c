#include <string.h>

#include "tests/support/sprite_rig.h"
#include "tests/unit/unit.h"

enum { BOTTOM = 250, OVERLAY_POINTERS = 0x80, PLAIN = 0, ALL_MODES = 0xfc };

static const mux_setup setups[] = {
    {MUX_SMOOTH, 32, SPRITE_MULTI},
    {MUX_SMOOTH, 32, 0, .ntsc = true},
    {MUX_SMOOTH, 23, SPRITE_MULTI, .reserved = 1},
    {MUX_SHUFFLED, 32, SPRITE_MULTI, .ntsc = true},
    {MUX_SHUFFLED, 17, 0, .reserved = 3, .margin = 2},
    {MUX_SMOOTH, 12, 0, .reserved = 6},
    {MUX_SMOOTH, 1, 0},
    {MUX_COMPACT, 32, SPRITE_MULTI},
    {MUX_COMPACT, 24, 0, .reserved = 2, .ntsc = true},
};

/* A sprite's pointer tells its number. Scenes differ in how crowded they are and in their modes. */
static void make_scene(uint64_t *seed, const mux_setup *setup, table_sprite *sprites)
{
    static const uint8_t mixes[] = {PLAIN, PLAIN, SPRITE_MULTI, SPRITE_OVERLAY, ALL_MODES};
    const unsigned mix = mixes[random_below(seed, CP_COUNT(mixes))];
    const uint32_t range = 1 + random_below(seed, 2) * 200 + random_below(seed, 55);
    const uint32_t top = random_below(seed, 257 - range), grid = 1 + random_below(seed, 3) * 13;
    const uint32_t rarity = 1 + random_below(seed, 12), hiding = 2 + random_below(seed, 30);
    for (uint8_t i = 0; i < (uint8_t)SPRITES; i++) {
        const unsigned modes = random_below(seed, rarity) ? 0 : random_below(seed, 256) & mix;
        const uint32_t y = top + random_below(seed, range) / grid * grid;
        sprites[i] = (table_sprite){
            .x = (uint8_t)random_below(seed, 256),
            .y = random_below(seed, hiding) ? (uint8_t)y : SPRITE_HIDDEN,
            .flags = (uint8_t)((setup->usual_mode ^ modes) | random_below(seed, 2)),
            .pointer = i,
            .overlay = OVERLAY_POINTERS + i,
        };
        sprites[i].color = (uint8_t)random_below(seed, 256);
    }
}

static const shown_sprite *find(const beam_frame *frame, uint8_t pointer)
{
    for (const shown_sprite *it = frame->shown; it < frame->shown + frame->shown_count; it++)
        if (it->pointer == pointer) return it;
    return NULL;
}

static void assert_layer(const shown_sprite *shown, table_sprite sprite, unsigned color,
                         unsigned flags)
{
    const unsigned hardware_flags = ~(unsigned)(SPRITE_OVERLAY | SPRITE_OVERLAY_MULTI);
    if (shown->x != sprite.x || shown->y != sprite.y || shown->color != color ||
        shown->flags != (flags & hardware_flags))
        ck_abort_msg("sprite %d is shown wrong", sprite.pointer);
}

/* Checks that each sprite is shown exactly or not at all, and returns the set of the missing. */
static uint32_t check_frame(const sprite_rig *rig, const table_sprite *sprites)
{
    const beam_frame *frame = &rig->vic.last_frame;
    const uint8_t top = *machine_at(rig->vic.c64, "cp_sprite_top");
    uint32_t missing = 0, layers = 0;
    for (size_t i = 0; i < rig->setup.count; i++) {
        const table_sprite sprite = sprites[i];
        if (sprite.y < top || sprite.y >= BOTTOM) continue;
        const shown_sprite *base = find(frame, sprite.pointer);
        if (!base) {
            missing |= 1U << i;
            continue;
        }
        assert_layer(base, sprite, sprite.color & 15, sprite.flags);
        layers++;
        if (!(sprite.flags & SPRITE_OVERLAY)) continue;
        const shown_sprite *overlay = find(frame, sprite.overlay);
        ck_assert(overlay && overlay->slot < base->slot);
        assert_layer(overlay, sprite, sprite.color >> 4,
                     (sprite.flags & ~SPRITE_MULTI) | (sprite.flags & SPRITE_OVERLAY_MULTI) << 5);
        layers++;
    }
    ck_assert_uint_eq(frame->glitches, 0);
    ck_assert_uint_eq(frame->shown_count, layers);
    return missing;
}

/* Shows a scene, and checks that exactly what was counted is missing. */
static uint32_t show(sprite_rig *rig, const table_sprite *sprites)
{
    sprite_rig_frame(rig, sprites);
    const uint8_t dropped = *machine_at(rig->vic.c64, "cp_sprite_dropped");
    sprite_rig_frame(rig, sprites);
    const uint32_t missing = check_frame(rig, sprites);
    ck_assert_int_eq(__builtin_popcount(missing), dropped);
    return missing;
}

START_TEST(every_sprite_is_shown_exactly_or_counted)
{
    sprite_rig *rig = sprite_rig_new(test_ctx, setups[_i]);
    uint64_t seed = (uint64_t)_i;
    table_sprite sprites[2][SPRITES];
    uint8_t dropped = 0;
    for (uint32_t frame = 0; frame < 1200; frame++) {
        make_scene(&seed, &rig->setup, sprites[frame & 1]);
        rig->vic.registers[0x11] = (uint8_t)((rig->vic.registers[0x11] & ~7U) | frame % 8);
        sprite_rig_frame(rig, sprites[frame & 1]);
        if (frame)
            ck_assert_int_eq(__builtin_popcount(check_frame(rig, sprites[~frame & 1])), dropped);
        dropped = *machine_at(rig->vic.c64, "cp_sprite_dropped");
    }
}
END_TEST

START_TEST(what_is_dropped_depends_on_the_scene_alone)
{
    sprite_rig *smooth = sprite_rig_new(test_ctx, setups[0]);
    sprite_rig *shuffled = sprite_rig_new(test_ctx, setups[3]);
    *machine_at(smooth->vic.c64, "cp_sprite_top") = NTSC_TOP;
    uint64_t seed = 7;
    for (int scene = 0; scene < 200; scene++) {
        table_sprite sprites[SPRITES];
        make_scene(&seed, &setups[0], sprites);
        ck_assert_uint_eq(show(smooth, sprites), show(shuffled, sprites));
    }
}
END_TEST

static void make_rows(table_sprite *sprites, uint8_t across, uint8_t pitch)
{
    for (uint8_t i = 0; i < (uint8_t)SPRITES; i++)
        sprites[i] = (table_sprite){(uint8_t)(i * 8), (uint8_t)(50 + i / across * pitch), 0, i};
}

START_TEST(the_documented_distances_hold)
{
    sprite_rig *rig = sprite_rig_new(test_ctx, setups[1]);
    table_sprite sprites[SPRITES];
    make_rows(sprites, 8, 32);
    ck_assert_uint_eq(show(rig, sprites), 0);
    make_rows(sprites, 8, 25);
    ck_assert_uint_eq(show(rig, sprites) & 0xffff, 0xfe00);
    make_rows(sprites, 1, 4);
    ck_assert_uint_eq(show(rig, sprites), 0);
    make_rows(sprites, 32, 0);
    ck_assert_uint_eq(show(rig, sprites), 0xffffff00);

    rig = sprite_rig_new(test_ctx, (mux_setup){MUX_COMPACT, SPRITES});
    make_rows(sprites, 8, 40);
    ck_assert_uint_eq(show(rig, sprites), 0);
    make_rows(sprites, 8, 26);
    ck_assert_uint_eq(show(rig, sprites) & 0xffff, 0xfe00);
}
END_TEST

/* Sprites in clumps, each just far enough below the eighth above it. */
START_TEST(any_arrangement_fits_at_the_documented_distance)
{
    const uint32_t distance = _i ? 48 : 36;
    sprite_rig *rig = sprite_rig_new(test_ctx, setups[_i ? 7 : 0]);
    uint64_t seed = 11;
    for (int scene = 0; scene < 3000; scene++) {
        const uint32_t spread = 2 + random_below(&seed, 12);
        uint32_t lines[SPRITES], y = 30;
        for (size_t i = 0; i < SPRITES; i++) {
            y += random_below(&seed, 2) * random_below(&seed, spread);
            if (i >= 8) y = CP_MAX(y, lines[i - 8] + distance);
            lines[i] = y;
            sprite_table_put(rig->vic.c64, i,
                             (table_sprite){.y = (uint8_t)CP_MIN(y, 255), .flags = SPRITE_MULTI});
        }
        machine_call(rig->vic.c64, _i ? "cp_mux_compact_update" : "cp_mux_update");
        ck_assert_uint_eq(*machine_at(rig->vic.c64, "cp_sprite_dropped"), 0);
    }
}
END_TEST

/* The same with hires sprites and pairs, which count twice. */
START_TEST(any_mixture_fits_two_lines_further_apart)
{
    sprite_rig *rig = sprite_rig_new(test_ctx, setups[0]);
    uint64_t seed = 13;
    for (int scene = 0; scene < 3000; scene++) {
        const uint32_t spread = 2 + random_below(&seed, 12), rarity = 2 + random_below(&seed, 12);
        uint32_t lines[SPRITES + 1], y = 30;
        for (size_t i = 0, entries = 0; i < SPRITES; i++) {
            const bool is_pair = !random_below(&seed, rarity);
            const size_t last = entries + is_pair;
            table_sprite sprite = {.y = SPRITE_HIDDEN};
            if (last < SPRITES) {
                y += random_below(&seed, 2) * random_below(&seed, spread);
                if (last >= 8) y = CP_MAX(y, lines[last - 8] + 38);
                while (entries <= last) lines[entries++] = y;
                sprite.y = (uint8_t)CP_MIN(y, 255);
            }
            if (random_below(&seed, rarity)) sprite.flags = SPRITE_MULTI;
            if (is_pair) sprite.flags |= SPRITE_OVERLAY;
            sprite_table_put(rig->vic.c64, i, sprite);
        }
        machine_call(rig->vic.c64, "cp_mux_update");
        ck_assert_uint_eq(*machine_at(rig->vic.c64, "cp_sprite_dropped"), 0);
    }
}
END_TEST

START_TEST(the_builds_keep_to_their_sizes)
{
    ck_assert_uint_le(sprite_rig_new(test_ctx, setups[0])->bytes, 4096);
    ck_assert_uint_le(sprite_rig_new(test_ctx, setups[3])->bytes, 6144);
}
END_TEST

START_TEST(reserved_sprites_keep_their_bits)
{
    static const uint8_t registers[] = {0x10, 0x15, 0x17, 0x1b, 0x1c, 0x1d};
    sprite_rig *rig = sprite_rig_new(test_ctx, setups[_i ? 8 : 4]);
    const unsigned kept = (1U << rig->setup.reserved) - 1;
    uint64_t seed = 3;
    for (unsigned frame = 0; frame < 50; frame++) {
        table_sprite sprites[SPRITES];
        make_scene(&seed, &rig->setup, sprites);
        for (size_t i = 0; i < sizeof registers; i++)
            rig->vic.registers[registers[i]] ^= (uint8_t)(frame & kept);
        uint8_t before[sizeof rig->vic.registers];
        memcpy(before, rig->vic.registers, sizeof before);
        sprite_rig_frame(rig, sprites);
        for (size_t i = 0; i < sizeof registers; i++)
            ck_assert_uint_eq((rig->vic.registers[registers[i]] ^ before[registers[i]]) & kept, 0);
        ck_assert_mem_eq(rig->vic.registers, before, (size_t)2 * rig->setup.reserved);
    }
}
END_TEST

START_TEST(no_interrupt_falls_in_the_lines_to_avoid)
{
    sprite_rig *rig = sprite_rig_new(test_ctx, setups[_i ? 7 : 0]);
    uint64_t seed = 5;
    for (int scene = 0; scene < 200; scene++) {
        table_sprite sprites[SPRITES];
        const uint32_t first = 60 + random_below(&seed, 160), last = first + 20;
        make_scene(&seed, &rig->setup, sprites);
        sprite_rig_call(rig, "cp_mux_avoid", (uint8_t)first, (uint8_t)last);
        show(rig, sprites);
        for (uint32_t line = first; line <= last; line++)
            if (rig->vic.last_frame.written[line]) ck_abort_msg("line %u is disturbed", line);
    }
}
END_TEST

START_TEST(pointers_follow_the_screen)
{
    sprite_rig *rig = sprite_rig_new(test_ctx, setups[_i ? 7 : 0]);
    table_sprite sprites[SPRITES];
    make_rows(sprites, 4, 24);
    *machine_at(rig->vic.c64, "cp_sprite_pointer_page") = 0xc7;
    rig->vic.pointers = 0xc7f8;
    ck_assert_uint_eq(show(rig, sprites) & 0xff, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_sprite_is_shown_exactly_or_counted, 0, CP_COUNT(setups));
    tcase_add_test(tests, what_is_dropped_depends_on_the_scene_alone);
    tcase_add_test(tests, the_documented_distances_hold);
    tcase_add_loop_test(tests, any_arrangement_fits_at_the_documented_distance, 0, 2);
    tcase_add_test(tests, any_mixture_fits_two_lines_further_apart);
    tcase_add_test(tests, the_builds_keep_to_their_sizes);
    tcase_add_loop_test(tests, reserved_sprites_keep_their_bits, 0, 2);
    tcase_add_loop_test(tests, no_interrupt_falls_in_the_lines_to_avoid, 0, 2);
    tcase_add_loop_test(tests, pointers_follow_the_screen, 0, 2);
}
