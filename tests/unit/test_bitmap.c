/* The bitmap modules against a model with a byte for each pixel. */
#include <stdlib.h>

#include "tests/support/bitmap_rig.h"
#include "tests/unit/unit.h"

enum { WIDTH = 320, HEIGHT = 200, XOR = 0x80, GUARD = 512 };

typedef struct {
    machine *c64;
    uint64_t seed;
    bool multicolor, clipping;
    int32_t width, left, top, right, bottom;
    uint8_t pen;
    uint8_t pixels[HEIGHT][WIDTH];
} scene;

static int32_t between(scene *s, int32_t low, int32_t high)
{
    return low + (int32_t)random_below(&s->seed, (uint32_t)(high - low + 1));
}

static scene *new_scene(const char *module, int seed)
{
    scene *s = CP_NEW(test_ctx, scene, 1);
    s->seed = (uint64_t)seed;
    s->multicolor = seed % 3 == 2;
    s->width = s->multicolor ? WIDTH / 2 : WIDTH;
    s->c64 = bitmap_rig_new(test_ctx, module, 0x1000 + (uint32_t)seed, s->multicolor);
    return s;
}

/* Chooses a pen, and clipping to the edges, to a window, or none. */
static void shuffle(scene *s)
{
    const int32_t kind = between(s, 0, 2), inset = kind == 2 ? 70 : 0;
    *machine_at(s->c64, "cp_bitmap_clipping") = s->clipping = kind;
    machine_set_word(s->c64, "cp_clip_left", s->left = between(s, 0, inset));
    machine_set_word(s->c64, "cp_clip_top", s->top = between(s, 0, inset));
    machine_set_word(s->c64, "cp_clip_right", s->right = s->width - 1 - between(s, 0, inset));
    machine_set_word(s->c64, "cp_clip_bottom", s->bottom = HEIGHT - 1 - between(s, 0, inset));
    s->pen = (uint8_t)between(s, 0, s->multicolor ? 3 : 1);
    s->pen |= between(s, 0, 1) ? XOR : 0;
    bitmap_rig_pen(s->c64, s->pen);
}

static void choose_points(scene *s, int32_t points[4])
{
    const int32_t beyond = s->clipping && between(s, 0, 1) ? 300 : 0, near = between(s, 0, 3);
    for (size_t i = 0; i < 4; i++) {
        const int32_t last = (i % 2 ? HEIGHT : s->width) - 1, jitter = between(s, 0, 2);
        points[i] = between(s, -beyond, last + beyond);
        if (near == 0 && i >= 2 && between(s, 0, 1)) points[i] = CP_MAX(points[i - 2] - jitter, 0);
        if (near == 1 && i % 2 == 0) points[i] = i ? last - jitter : jitter;
    }
}

static bool is_visible(const scene *s, int32_t x, int32_t y)
{
    return x >= s->left && x <= s->right && y >= s->top && y <= s->bottom;
}

static void put(scene *s, int32_t x, int32_t y)
{
    if (is_visible(s, x, y)) s->pixels[y][x] = (s->pen & XOR ? s->pixels[y][x] : 0) ^ (s->pen & 3);
}

static void assert_drawn(const scene *s)
{
    uint8_t expected[GUARD + 8000 + GUARD] = {0};
    const int32_t bits = s->multicolor ? 2 : 1;
    for (int32_t y = 0; y < HEIGHT; y++)
        for (int32_t x = 0; x < s->width; x++)
            expected[GUARD + y / 8 * 320 + x * bits / 8 * 8 + y % 8] |=
                s->pixels[y][x] << (8 - bits - x * bits % 8);
    assert_bytes((cp_span){s->c64->cpu.ram + RIG_BITMAP - GUARD, sizeof expected},
                 (cp_span){expected, sizeof expected});
}

static void model_line(scene *s, const int32_t p[4])
{
    const int32_t *from = p[2] < p[0] ? p + 2 : p, *to = p[2] < p[0] ? p : p + 2;
    const int32_t dx = to[0] - from[0], dy = abs(to[1] - from[1]), major = CP_MAX(dx, dy);
    for (int32_t i = 0; i <= major; i++) {
        const int32_t aside = major ? (i * CP_MIN(dx, dy) + (major - 1) / 2) / major : 0;
        put(s, from[0] + (dx < dy ? aside : i),
            from[1] + (dx < dy ? i : aside) * (to[1] < from[1] ? -1 : 1));
    }
}

START_TEST(lines_and_pixels)
{
    scene *s = new_scene("bitmap-line", _i);
    for (int i = 0; i < 250; i++) {
        int32_t p[4];
        shuffle(s);
        choose_points(s, p);
        bitmap_rig_draw(s->c64, "cp_bitmap_line", p);
        model_line(s, p);
        bitmap_rig_draw(s->c64, "cp_bitmap_plot", p);
        put(s, p[0], p[1]);
        assert_drawn(s);
        choose_points(s, p);
        bitmap_rig_draw(s->c64, "cp_bitmap_read", p);
        ck_assert_int_eq(s->c64->cpu.a, is_visible(s, p[0], p[1]) ? s->pixels[p[1]][p[0]] : 255);
    }
}
END_TEST

START_TEST(the_diagonal_is_within_its_cycles)
{
    machine *c64 = bitmap_rig_new(test_ctx, "bitmap-line", 0x1000, false);
    bitmap_rig_pen(c64, 0);
    ck_assert_uint_le(bitmap_rig_draw(c64, "cp_bitmap_line", (int32_t[]){0, 0, 319, 199}), 9300);
}
END_TEST

START_TEST(rectangles)
{
    scene *s = new_scene("bitmap-rect", _i);
    for (int i = 0; i < 60; i++) {
        int32_t p[4];
        shuffle(s);
        choose_points(s, p);
        bitmap_rig_draw(s->c64, i % 2 ? "cp_bitmap_rect_fill" : "cp_bitmap_rect", p);
        for (int32_t y = CP_MIN(p[1], p[3]); y <= CP_MAX(p[1], p[3]); y++)
            for (int32_t x = CP_MIN(p[0], p[2]); x <= CP_MAX(p[0], p[2]); x++)
                if (i % 2 || x == p[0] || x == p[2] || y == p[1] || y == p[3]) put(s, x, y);
        assert_drawn(s);
    }
}
END_TEST

static bool in_ellipse(const int32_t p[4], int64_t x, int64_t y)
{
    const int64_t w = 2 * p[2] + 1, h = 2 * p[3] + 1;
    return 4 * x * x * h * h + 4 * y * y * w * w <= w * w * h * h;
}

START_TEST(ellipses)
{
    scene *s = new_scene("bitmap-ellipse", _i);
    for (int i = 0; i < 60; i++) {
        int32_t p[4];
        shuffle(s);
        choose_points(s, p);
        const int32_t most = i % 5 ? 255 : 2;
        p[2] = between(s, 0, s->clipping ? most : CP_MIN(p[0], s->width - 1 - p[0]));
        p[3] = between(s, 0, s->clipping ? most : CP_MIN(p[1], HEIGHT - 1 - p[1]));
        bitmap_rig_draw(s->c64, i % 2 ? "cp_bitmap_ellipse_fill" : "cp_bitmap_ellipse", p);
        for (int32_t y = -p[3]; y <= p[3]; y++)
            for (int32_t x = -p[2]; x <= p[2]; x++)
                if (in_ellipse(p, x, y) &&
                    (i % 2 || !in_ellipse(p, abs(x) + 1, y) || !in_ellipse(p, x, abs(y) + 1)))
                    put(s, p[0] + x, p[1] + y);
        assert_drawn(s);
    }
}
END_TEST

/* Returns the number of runs that it filled. */
static uint32_t model_flood(scene *s, int32_t x, int32_t y, uint8_t old)
{
    if (!is_visible(s, x, y) || s->pixels[y][x] != old) return 0;
    while (is_visible(s, x - 1, y) && s->pixels[y][x - 1] == old) x--;
    int32_t end = x;
    for (; is_visible(s, end, y) && s->pixels[y][end] == old; end++) put(s, end, y);
    uint32_t runs = 1;
    for (; x < end; x++) runs += model_flood(s, x, y - 1, old) + model_flood(s, x, y + 1, old);
    return runs;
}

START_TEST(a_flood_fills_or_undoes_itself)
{
    scene *s = new_scene("bitmap-flood", _i);
    for (int i = 0; i < 24; i++) {
        int32_t p[4];
        for (int dot = 0; dot < 60; dot++) {
            shuffle(s);
            choose_points(s, p);
            bitmap_rig_draw(s->c64, "cp_bitmap_plot", p);
            put(s, p[0], p[1]);
        }
        p[0] = between(s, s->left, s->right);
        p[1] = between(s, s->top, s->bottom);
        const uint8_t old = s->pixels[p[1]][p[0]];
        if (s->pen == old || s->pen == XOR) continue;
        const scene *before = cp_copy(test_ctx, (cp_span){(const uint8_t *)s, sizeof *s});
        const int32_t needed = 5 * (int32_t)model_flood(s, p[0], p[1], old);
        machine_set_word(s->c64, "cp_flood_workspace", RIG_WORKSPACE + GUARD);
        for (int fits = 0; fits <= 1; fits++) {
            s->c64->cpu.ram[RIG_WORKSPACE + GUARD + needed - !fits] = 0xa5;
            machine_set_word(s->c64, "cp_flood_size", needed - !fits);
            bitmap_rig_draw(s->c64, "cp_bitmap_flood", p);
            ck_assert_int_eq(s->c64->cpu.p & CP_FLAG_C, !fits);
            ck_assert_int_eq(s->c64->cpu.ram[RIG_WORKSPACE + GUARD + needed - !fits], 0xa5);
            assert_drawn(fits ? s : before);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lines_and_pixels, 0, 12);
    tcase_add_test(tests, the_diagonal_is_within_its_cycles);
    tcase_add_loop_test(tests, rectangles, 0, 6);
    tcase_add_loop_test(tests, ellipses, 0, 6);
    tcase_add_loop_test(tests, a_flood_fills_or_undoes_itself, 0, 6);
}
