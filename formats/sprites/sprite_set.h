/* sprite_set.h: read what sprite editors save: SpritePad, Spritemate, js-c64 and plain dumps. */
#ifndef CP_SPRITE_SET_H
#define CP_SPRITE_SET_H

#include "formats/base/json.h"

enum {
    CP_SPRITE_WIDTH = 24,
    CP_SPRITE_HEIGHT = 21,
    CP_SPRITE_ROW_BYTES = 3,
    CP_SPRITE_DATA_BYTES = 63,
    CP_SPRITE_BYTES = 64,
    CP_MAX_SPRITES = 16384,
    CP_MAX_ANIMATIONS = 256,
    CP_MAX_ANIMATION_STEPS = 1024,
    CP_DEFAULT_ANIMATION_SPEED = 6,
    CP_NO_COLOR = 0xff,
};

/* A sprite's 64th byte, which the VIC-II ignores, as SpritePad and Spritemate fill it. */
enum {
    CP_SPRITE_COLOR = 0x0f,
    CP_SPRITE_OVERLAID = 0x10,
    CP_SPRITE_EXPAND_X = 0x20,
    CP_SPRITE_EXPAND_Y = 0x40,
    CP_SPRITE_MULTICOLOR = 0x80,
};

/* The bit pairs of a multicolour sprite. */
typedef enum { CP_PEN_CLEAR, CP_PEN_SHARED_1, CP_PEN_OWN, CP_PEN_SHARED_2 } cp_pen;

typedef struct {
    uint8_t data[CP_SPRITE_DATA_BYTES];
    uint8_t attribute;
} cp_sprite;

typedef struct {
    uint32_t frame;
    uint8_t duration; /* in video frames, at least 1 */
} cp_step;

typedef enum { CP_PLAY_LOOP, CP_PLAY_ONCE, CP_PLAY_PING_PONG } cp_play;

typedef struct {
    const char *name;
    CP_VEC(cp_step) steps;
    cp_play play;
} cp_animation;

typedef CP_VEC(cp_animation) cp_animations;

typedef struct {
    int32_t x, y, width, height;
} cp_box;

typedef struct {
    cp_sprite *sprites;
    const char **names; /* each may be NULL */
    size_t count;
    size_t overlay_distance;       /* from an overlaid sprite to the one that is drawn over it */
    uint8_t background, shared[2]; /* or CP_NO_COLOR */
    cp_animations animations;
    const char *initial_animation; /* NULL for the first */
    int32_t origin_x, origin_y;
    cp_box hitbox;                    /* all zeros if there is none */
    uint32_t tile_width, tile_height; /* in sprites */
    cp_span tiles;                    /* a 16-bit sprite number for each cell of each tile */
} cp_sprite_set;

/* Makes a set of `count` blank sprites with no colours; none, or too many, is an error. */
bool cp_sprite_set_init(cp_ctx *ctx, cp_place place, size_t count, cp_sprite_set *set);

/* Appends the frames from `first` to `last`, which may run backwards. */
void cp_animation_add_range(cp_ctx *ctx, cp_animation *animation, uint32_t first, uint32_t last,
                            uint8_t duration);

/* Versions 1 to 5, and the older files that have no signature. */
bool cp_spritepad_read(cp_ctx *ctx, cp_file file, cp_sprite_set *set);
bool cp_spritemate_read(cp_ctx *ctx, cp_place place, const json_t *root, cp_sprite_set *set);
bool cp_jsc64_sprite_read(cp_ctx *ctx, cp_place place, json_t *root, cp_sprite_set *set);
/* Sprites of 64 or 63 bytes, after a load address or not. The 64th bytes come as they are. */
bool cp_sprite_dump_read(cp_ctx *ctx, cp_file file, cp_sprite_set *set);

/* The pixel at x, y. Both halves of a multicolour pixel give its pen. */
cp_pen cp_sprite_pen(const cp_sprite *sprite, uint32_t x, uint32_t y);
/* Draws on a clear pixel. In a hires sprite, any pen but the clear one sets it. */
void cp_sprite_plot(cp_sprite *sprite, uint32_t x, uint32_t y, cp_pen pen);

/* For the JSON readers: whether `value` is a whole number from `min` to `max`. */
bool cp_sprite_json_number(const json_t *value, int32_t min, int32_t max, int32_t *number);

#endif
