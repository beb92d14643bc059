/* scroll_rig.h: a scroller and a random map on the CPU core, for tests and benchmarks. */
#ifndef CP_SCROLL_RIG_H
#define CP_SCROLL_RIG_H

#include "tests/support/machine.h"

enum { RIG_H = 1, RIG_V = 2, RIG_8WAY = 3 };
enum { RIG_SCREEN_A = 0x4000, RIG_SCREEN_B = 0x4c00, RIG_COLOR_RAM = 0xd800 };
enum { RIG_BLANK = 0xee, RIG_BLANK_COLOR = 6, RIG_FIXED_COLOR = 13, RIG_UNTOUCHED = 0xdd };

/* Sizes are pairs: x, then y. */
typedef struct {
    int axes;
    bool color, compact;
    int speed;
    int corner[2], window[2]; /* in characters */
    int tile[2];
    int map[2]; /* in tiles; at most 16,000 of them */
    int kinds;
    const char *const *more_modules; /* NULL-ended, or NULL */
} rig_opts;

typedef struct {
    rig_opts opts;
    machine *c64;
    cp_ctx *ctx;
    uint8_t *map, *tiles, *color, *materials;
    uint32_t paint_cycles; /* of the latest frame */
    uint32_t build_cycles; /* of the latest update, which belongs to the next frame */
} scroll_rig;

/* The link options of a scroller. */
cp_link_opts rig_link_opts(cp_ctx *ctx, const rig_opts *opts);
/* Links the scroller and makes a random map the current one. */
scroll_rig rig_new(cp_ctx *ctx, const rig_opts *opts, uint64_t *seed);
/* Replaces the map by another, of the sizes in rig->opts. */
void rig_load_map(scroll_rig *rig, uint64_t *seed);
void rig_start(scroll_rig *rig, int x, int y);
/* Updates, shows and paints. Returns the cycles from one paint up to the next. */
uint32_t rig_frame(scroll_rig *rig);

/* A symbol that starts with the variant's name. */
const char *rig_name(const scroll_rig *rig, const char *suffix);
/* The word of a pair such as cp_scroll_x and cp_scroll_y. */
int rig_word(scroll_rig *rig, const char *name_x, int axis);
void rig_set_word(scroll_rig *rig, const char *name_x, int axis, int value);
/* Sets a random speed on each axis now and then, with many stops and reversals. */
void rig_steer(scroll_rig *rig, uint64_t *seed);

#endif
