#include <string.h>

#include "formats/image.h"
#include "formats/png.h"
#include "packer/stage/graphics/assignment.h"
#include "packer/stage/graphics/palette_fit.h"
#include "packer/stage/graphics/solve.h"
#include "packer/stage/img/estimate.h"
#include "packer/stage/img/fill.h"
#include "tests/unit/unit.h"

enum { CELLS = 300 };

static cp_scheme random_scheme(cp_mode mode, uint64_t *seed)
{
    cp_scheme scheme = {mode};
    const uint32_t first = random_below(seed, 16), step = 2 * random_below(seed, 8) + 1;
    for (size_t i = 0; i < CP_SCHEME_COLORS; i++) scheme.color[i] = (first + i * step) % 16;
    return scheme;
}

static void assert_draws(const cp_solution *solution, const cp_cell *cells)
{
    ck_assert(cp_is_exact(solution));
    for (size_t i = 0; i < solution->cell_count; i++) {
        const cp_char *c = &solution->chars[i];
        const uint8_t color = c->any_color ? c->color ^ 5 : c->color;
        const cp_cell drawn =
            cp_cell_draw(&solution->scheme, solution->glyphs + (size_t)c->glyph * 8,
                         c->bank * CP_ECM_GLYPHS, color);
        ck_assert_mem_eq(drawn.pixel, cells[i].pixel, CP_CELL_PIXELS);
    }
}

START_TEST(solver_draws_any_screen_of_characters)
{
    uint64_t seed = _i;
    const cp_scheme scheme = random_scheme(CP_MODE_CHARS_HIRES + _i % 3, &seed);
    uint8_t glyphs[30][8] = {{0}};
    memset(glyphs[1], 0xff, 8);
    for (size_t i = 16; i < sizeof glyphs; i++) glyphs[i / 8][i % 8] = random_below(&seed, 256);
    cp_cell cells[CELLS];
    for (size_t i = 0; i < CELLS; i++)
        cells[i] = cp_cell_draw(&scheme, glyphs[random_below(&seed, CP_COUNT(glyphs))],
                                random_below(&seed, 256), random_below(&seed, 16));
    cp_solve_opts opts = {.modes = 1U << scheme.mode, .plain = _i & 1};
    cp_solution solution = cp_solve(test_ctx, cells, CELLS, &opts);
    assert_draws(&solution, cells);

    opts.charset = (cp_span){glyphs[0], sizeof glyphs};
    solution = cp_solve(test_ctx, cells, CELLS, &opts);
    assert_draws(&solution, cells);
}

START_TEST(one_glyph_serves_a_shape_in_both_shared_colors)
{
    const cp_scheme scheme = {CP_MODE_CHARS_MC, {0, 1, 2}};
    const uint8_t glyph[8] = {0xc3, 0x3c};
    const cp_cell cells[] = {cp_cell_draw(&scheme, glyph, 0, 9),
                             cp_cell_draw(&scheme, glyph, 0, 10)};
    cp_solve_opts opts = {1 << CP_MODE_CHARS_MC, {{true, true, true}, {0, 1, 2}}};
    ck_assert_uint_eq(cp_solve(test_ctx, cells, 2, &opts).glyph_count, 1);
    opts.plain = true;
    ck_assert_uint_eq(cp_solve(test_ctx, cells, 2, &opts).glyph_count, 2);
}

START_TEST(blank_cell_borrows_a_glyph_only_if_there_is_no_room)
{
    const cp_scheme scheme = {CP_MODE_CHARS_HIRES};
    const cp_cell cells[] = {{{0}}, cp_cell_draw(&scheme, (uint8_t[8]){0x18}, 0, 1)};
    cp_solve_opts opts = {1 << CP_MODE_CHARS_HIRES};
    ck_assert_uint_eq(cp_solve(test_ctx, cells, 2, &opts).glyph_count, 2);
    opts.reserved = 255;
    const cp_solution tight = cp_solve(test_ctx, cells, 2, &opts);
    assert_draws(&tight, cells);
}

START_TEST(assignment_is_the_cheapest)
{
    uint64_t seed = _i;
    cp_cost_matrix m = {.rows = 3};
    for (size_t i = 0; i < m.rows * CP_COLORS; i++)
        m.cost[i / 16][i % 16] = (float)(random_below(&seed, 40) + i % 16 * 20);
    float least = 1e9F;
    for (int i = 0; i < 16 * 16 * 16; i++) {
        const int a = i % 16, b = i / 16 % 16, c = i / 256;
        if (a != b && b != c && a != c)
            least = CP_MIN(least, m.cost[0][a] + m.cost[1][b] + m.cost[2][c]);
    }
    uint8_t columns[CP_COLORS];
    ck_assert_float_eq(cp_assign(&m, columns), least);
}

START_TEST(known_palettes_survive_a_png_file)
{
    uint8_t numbers[CP_COLORS];
    for (size_t i = 0; i < CP_COLORS; i++) numbers[i] = CP_COLORS - 1 - i;
    for (const cp_palette_table *table = cp_palette_tables; table->name; table++) {
        cp_picture picture = {CP_COLORS, 1, numbers};
        memcpy(picture.rgb, table->rgb, sizeof picture.rgb);
        cp_image image;
        ck_assert(
            cp_image_read(test_ctx, (cp_file){"a", cp_png_write(test_ctx, &picture)}, &image));
        cp_color_set set = {0};
        cp_color_set_add(&set, &image);
        cp_palette palette;
        ck_assert(cp_palette_match(test_ctx, &(cp_settings){0}, cp_in("a"), &set, false, &palette));
        ck_assert(palette.exact);
        if (set.count == CP_COLORS)
            ck_assert_mem_eq(cp_palette_apply(test_ctx, &palette, &image).pixels, numbers,
                             CP_COLORS);
    }
}

START_TEST(palette_that_is_in_no_table_is_matched_rightly_or_refused)
{
    uint64_t seed = 1;
    unsigned refused = 0;
    for (size_t left_out = 0; left_out < CP_COMMON_PALETTES; left_out++) {
        cp_palette_table others[128] = {{0}}, *end = others;
        for (size_t i = 0; cp_palette_tables[i].name; i++)
            if (i != left_out) *end++ = cp_palette_tables[i];
        const uint32_t *truth = cp_palette_tables[left_out].rgb;
        for (uint32_t share = 4; share <= CP_COLORS; share += 3) {
            cp_color_set set = {0};
            for (size_t color = 0; color < CP_COLORS; color++)
                if (random_below(&seed, CP_COLORS) < share)
                    set.at[set.count++] = (cp_color_use){truth[color], 1};
            cp_palette palette;
            const bool fits =
                cp_palette_fit(test_ctx, others, cp_in("a"), &set, CP_FIT_SURELY, &palette);
            refused += !fits;
            for (size_t i = 0; fits && i < set.count; i++)
                ck_assert_uint_eq(palette.rgb[cp_nearest_color(truth, set.at[i].rgb)],
                                  set.at[i].rgb);
        }
    }
    ck_assert_uint_le(refused, 6);
}

/* A frame of one pixel, in the palette's colour 0 or 1. */
static void put_gif_frame(cp_buf *gif, uint32_t x, uint32_t color, uint32_t disposal)
{
    const uint8_t control[] = {0x21, 0xf9, 4, disposal << 2, 7, 0, 0, 0};
    const uint8_t frame[] = {0x2c, x, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44 | color << 3, 1, 0};
    cp_put(test_ctx, gif, control, sizeof control);
    cp_put(test_ctx, gif, frame, sizeof frame);
}

START_TEST(gif_frames_are_kept_cleared_or_restored)
{
    cp_buf gif = {0};
    cp_put(test_ctx, &gif, "GIF89a\2\0\1\0\x80\0\0\0\0\1\0\0\2", 19);
    put_gif_frame(&gif, 0, 0, 1);
    put_gif_frame(&gif, 0, 1, 3);
    put_gif_frame(&gif, 1, 1, 1);
    put_gif_frame(&gif, 0, 1, 2);
    put_gif_frame(&gif, 1, 0, 1);
    cp_image image;
    ck_assert(cp_image_read(test_ctx, (cp_file){"a", cp_buf_span(gif)}, &image));
    const uint32_t a = 0xff000001, b = 0xff000002, expected[] = {a, 0, b, 0, a, b, b, b, 0, a};
    ck_assert_uint_eq(image.frame_count, 5);
    ck_assert_mem_eq(image.pixels, expected, sizeof expected);
    ck_assert_uint_eq(image.delays[4], 70);
}

START_TEST(free_bits_are_filled_to_make_matches)
{
    enum { SIZE = 1500, PERIOD = 7 };
    uint64_t seed = _i;
    uint8_t bytes[SIZE], masks[SIZE], before[SIZE];
    for (size_t i = 0; i < SIZE; i++) {
        masks[i] =
            i % 1000 < PERIOD ? 0xff : (uint8_t[]){0, 0x0f, 0xf0, 0xff}[random_below(&seed, 4)];
        before[i] = bytes[i] = (i % PERIOD * 37 + 17) & masks[i];
    }
    cp_fill_free_bits(bytes, masks, SIZE);
    for (size_t i = 0; i < SIZE; i++) ck_assert_uint_eq(bytes[i] & masks[i], before[i]);
    ck_assert_uint_lt(cp_estimate_bits((cp_span){bytes, SIZE}), 300);
    ck_assert_uint_gt(cp_estimate_bits((cp_span){before, SIZE}), 3000);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, solver_draws_any_screen_of_characters, 0, 30);
    tcase_add_test(tests, one_glyph_serves_a_shape_in_both_shared_colors);
    tcase_add_test(tests, blank_cell_borrows_a_glyph_only_if_there_is_no_room);
    tcase_add_loop_test(tests, assignment_is_the_cheapest, 0, 20);
    tcase_add_test(tests, known_palettes_survive_a_png_file);
    tcase_add_test(tests, palette_that_is_in_no_table_is_matched_rightly_or_refused);
    tcase_add_test(tests, gif_frames_are_kept_cleared_or_restored);
    tcase_add_loop_test(tests, free_bits_are_filled_to_make_matches, 0, 3);
}
