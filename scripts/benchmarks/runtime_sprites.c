/* The multiplexer's lines of scripts/bench runtime. docs/figures.md describes the scenes. */
#include <math.h>
#include <stdio.h>

#include "tests/support/random.h"
#include "tests/support/sprite_rig.h"

enum { FRAMES = 2000, TOP = 30, BOTTOM = 249, RIGHT = 343, SWING = 16 };

typedef enum {
    WEAVING, /* each swings about a line of its own, and passes its neighbours */
    ROAMING, /* each bounces over the whole screen, so that they crowd at times */
} motion;

typedef struct {
    const char *name;
    mux_build build;
    uint8_t count;
    motion motion;
    bool dealt; /* the positions go to other sprites every frame */
    bool mixed; /* four are pairs, and four more are hires */
} scene;

typedef struct {
    uint32_t x, y; /* phases */
    double x_speed, y_speed;
} mover;

static uint32_t bounce(double distance, uint32_t range)
{
    const uint32_t way = (uint32_t)distance % (2 * range);
    return way < range ? way : 2 * range - way;
}

static table_sprite place(const scene *shown, const mover *it, uint32_t index, uint32_t frame)
{
    const uint32_t x = bounce(it->x + it->x_speed * frame, RIGHT);
    const double way = it->y + it->y_speed * frame;
    const double home = TOP + SWING + (BOTTOM - TOP - 2.0 * SWING) * index / (shown->count - 1);
    const double y = shown->motion == WEAVING ? home + SWING * sin(way / SWING)
                                              : TOP + (double)bounce(way, BOTTOM - TOP);
    unsigned flags = SPRITE_MULTI | x >> 8;
    if (shown->mixed && index % 6 == 1) flags |= SPRITE_OVERLAY;
    if (shown->mixed && index % 6 == 4) flags &= ~(unsigned)SPRITE_MULTI;
    return (table_sprite){(uint8_t)x, (uint8_t)y, (uint8_t)flags, (uint8_t)(index + frame / 4),
                          (uint8_t)(index + frame)};
}

static void deal(table_sprite *sprites, uint32_t count, uint64_t *seed)
{
    for (uint32_t i = count; i > 1; i--) {
        const uint32_t other = random_below(seed, i);
        const table_sprite held = sprites[other];
        sprites[other] = sprites[i - 1];
        sprites[i - 1] = held;
    }
}

static const sprite_rig *measure(cp_ctx *ctx, const scene *shown)
{
    uint64_t seed = 1;
    mover movers[SPRITES];
    for (mover *it = movers; it < movers + SPRITES; it++) {
        it->x = random_below(&seed, 1000);
        it->y = random_below(&seed, 1000);
        it->x_speed = 0.5 + random_below(&seed, 250) / 100.0;
        it->y_speed = 0.5 + random_below(&seed, 150) / 100.0;
    }
    sprite_rig *rig = sprite_rig_new(ctx, (mux_setup){shown->build, shown->count, SPRITE_MULTI});
    uint32_t worst = 0;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        table_sprite sprites[SPRITES];
        for (uint32_t i = 0; i < shown->count; i++) sprites[i] = place(shown, &movers[i], i, frame);
        if (shown->dealt) deal(sprites, shown->count, &seed);
        *machine_at(rig->vic.c64, "cp_sprite_pointer_page") ^= 4;
        rig->cycles = 0;
        sprite_rig_frame(rig, sprites);
        /* The first sort starts from no order at all. */
        if (frame) worst = CP_MAX(worst, rig->cycles);
    }
    printf("%s\t%u\t%u\n", shown->name, worst, rig->bytes);
    return rig;
}

int main(void)
{
    static const scene scenes[] = {
        {"mux-24", MUX_SMOOTH, 24, WEAVING},
        {"mux-32", MUX_SMOOTH, 32, WEAVING},
        {"mux-24-shuffled", MUX_SHUFFLED, 24, WEAVING, .dealt = true},
        {"mux-32-shuffled", MUX_SHUFFLED, 32, WEAVING, .dealt = true},
        {"mux-24-crowded", MUX_SMOOTH, 24, ROAMING},
        {"mux-32-crowded", MUX_SMOOTH, 32, ROAMING},
        {"mux-24-mixed", MUX_SMOOTH, 24, WEAVING, .mixed = true},
        {"mux-24-compact", MUX_COMPACT, 24, WEAVING},
    };
    cp_ctx *ctx = cp_ctx_new();
    uint32_t longest[3] = {0}, bytes = 0;
    for (const scene *it = scenes; it < scenes + CP_COUNT(scenes); it++) {
        const sprite_rig *rig = measure(ctx, it);
        if (it->build != MUX_SMOOTH || it->mixed) continue;
        bytes = rig->bytes;
        for (size_t loaded = 1; loaded < CP_COUNT(longest); loaded++)
            longest[loaded] = CP_MAX(longest[loaded], rig->longest_interrupt[loaded]);
    }
    for (size_t loaded = 1; loaded < CP_COUNT(longest); loaded++)
        printf("mux-irq-%zu\t%u\t%u\n", loaded, longest[loaded], bytes);
    cp_ctx_free(ctx);
    return 0;
}
