/* The player of animated tiles, against a model that looks each frame up by the time. */
#include <string.h>

#include "tests/support/tile_anim_rig.h"
#include "tests/unit/unit.h"

enum { CODES = 256, CHARSET_SIZE = CODES * TILE_ANIM_GLYPH_SIZE, PLAYED = 64, PLANE = 0x2000 };

static void draw(uint8_t *charset, const tile_script *script, uint32_t time)
{
    size_t frame = 0;
    for (; time >= script->times[frame]; frame = (frame + 1) % script->frame_count)
        time -= script->times[frame];
    for (size_t i = 0; i < script->glyph_count; i++)
        memcpy(charset + (size_t)script->codes[i] * TILE_ANIM_GLYPH_SIZE,
               script->bits + (frame * script->glyph_count + i) * TILE_ANIM_GLYPH_SIZE,
               TILE_ANIM_GLYPH_SIZE);
}

/* Starts twice, since a game starts each level in the state that the last one left. */
static void check(const tile_script *scripts, size_t count, uint16_t address, uint32_t frames)
{
    machine *c64 = tile_anim_rig_new(test_ctx, scripts, count, address);
    const uint8_t *shown = c64->cpu.ram + TILE_ANIM_CHARSET;
    uint8_t expected[CHARSET_SIZE];
    memcpy(expected, shown, CHARSET_SIZE);
    for (uint32_t step = 0; step < 2 * frames; step++) {
        const uint32_t time = step % frames;
        machine_call(c64, time ? "cp_tile_anim_update" : "cp_tile_anim_start");
        for (size_t i = 0; i < CP_MIN(count, PLAYED); i++) draw(expected, &scripts[i], time);
        if (memcmp(shown, expected, CHARSET_SIZE) != 0) ck_abort_msg("frame %u differs", step);
    }
    ck_assert_uint_eq(*machine_at(c64, "cp_tile_anim_count"), CP_MIN(count, PLAYED));
}

static const uint8_t *scattered_codes(uint64_t *seed)
{
    uint8_t *codes = CP_NEW(test_ctx, uint8_t, CODES);
    const uint32_t step = 2 * random_below(seed, CODES / 2) + 1;
    for (uint32_t i = 0; i < CODES; i++) codes[i] = (uint8_t)(i * step - 1);
    return codes;
}

START_TEST(random_planes)
{
    static const struct {
        uint8_t count, glyphs, frames;
        uint16_t longest;
    } shapes[] = {{5, 4, 6, 9}, {70, 3, 4, 20}, {3, 64, 5, 3}, {2, 2, 255, 2}, {30, 2, 3, 600}};
    uint64_t seed = (uint64_t)_i;
    const size_t shape = (size_t)_i % CP_COUNT(shapes);
    const uint8_t *codes = scattered_codes(&seed);
    tile_script *scripts = CP_NEW(test_ctx, tile_script, shapes[shape].count);
    for (size_t i = 0; i < shapes[shape].count; i++) {
        const uint8_t glyphs = (uint8_t)(1 + random_below(&seed, shapes[shape].glyphs));
        const uint8_t frames = (uint8_t)(1 + random_below(&seed, shapes[shape].frames));
        scripts[i] =
            random_tile_script(test_ctx, &seed, codes, glyphs, frames, shapes[shape].longest);
        codes += glyphs;
    }
    check(scripts, shapes[shape].count, (uint16_t)(PLANE + random_below(&seed, 256)), 700);
}
END_TEST

START_TEST(times_around_a_page)
{
    uint64_t seed = 1;
    tile_script script = random_tile_script(test_ctx, &seed, scattered_codes(&seed), 1, 4, 1);
    script.times = (const uint16_t[]){255, 256, 257, 512};
    check(&script, 1, PLANE, 1600);
}
END_TEST

START_TEST(a_map_without_animations)
{
    check((tile_script[1]){{0}}, 0, 0, 300);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_planes, 0, 20);
    tcase_add_test(tests, times_around_a_page);
    tcase_add_test(tests, a_map_without_animations);
}
