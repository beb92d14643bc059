/* cast.h: an entry's frames and animations, whatever they were read from, and the steps that
 * make and use them. */
#ifndef CP_CAST_H
#define CP_CAST_H

#include "formats/sprites/sprite_set.h"
#include "packer/stage/graphics/palette.h"
#include "packer/stage/stage.h"

typedef enum { CP_SPRITES_HIRES, CP_SPRITES_MC, CP_SPRITES_OVERLAY } cp_sprite_mode;
/* The options "flip", "mirror" and "expand" choose among these, less one. */
typedef enum { CP_AXIS_X = 1, CP_AXIS_Y = 2 } cp_axes;

enum { CP_SPRITES_PER_BANK = 256 };

extern const char *const cp_sprite_mode_names[], *const cp_play_names[];

/* Where a sprite went: its number within a plane. */
typedef struct {
    const char *plane;
    uint32_t index;
} cp_sprite_home;

/* One hardware sprite, and perhaps a second that is drawn over it. */
typedef struct {
    cp_sprite base, overlay;
    bool has_overlay;
    /* An editor's overlay is a frame of its own, this many further on. Otherwise 0. */
    size_t overlay_distance;
    bool is_overlay; /* of another frame */
    cp_sprite_home base_home, overlay_home;
} cp_part;

typedef struct {
    cp_request *request;
    cp_palette palette;
    bool from_sheet;
    /* A frame is `columns` x `rows` parts, in reading order. */
    CP_VEC(cp_part) parts;
    uint32_t columns, rows;
    uint32_t width, height;        /* of a frame as it is shown, without padding */
    cp_strings names;              /* of each frame, or NULL */
    uint32_t frames_across;        /* in the preview */
    uint8_t background, shared[2]; /* or CP_NO_COLOR */
    cp_animations animations;
    bool has_animations; /* other than the one that stands in for them */
    size_t initial_animation;
    int32_t origin_x, origin_y;
    cp_box hitbox;
    size_t first_mirrored_animation; /* those from here on mirror those before them */
    uint32_t tile_width, tile_height;
    cp_span tiles;
} cp_cast;

static inline uint32_t cp_cast_parts(const cp_cast *cast)
{
    return cast->columns * cast->rows;
}

static inline size_t cp_cast_frames(const cp_cast *cast)
{
    return cast->names.count;
}

static inline cp_axes cp_cast_axes(const cp_cast *cast, const char *option)
{
    return (cp_axes)(cp_get_number(&cast->request->settings, option, -1) + 1);
}

static inline uint32_t cp_sprite_scale(const cp_sprite *sprite, cp_axes axis)
{
    const unsigned bit = axis == CP_AXIS_X ? CP_SPRITE_EXPAND_X : CP_SPRITE_EXPAND_Y;
    return sprite->attribute & bit ? 2 : 1;
}

/* The attribute bits that the option "expand" asks for. */
uint8_t cp_cast_expansion(const cp_cast *cast);
/* The part's bits for the runtime's sprite table. */
uint8_t cp_part_flags(const cp_part *part);
/* What a part, counted through all frames, covers of its frame. */
cp_box cp_cast_part_area(const cp_cast *cast, size_t part);
/* An editor's range of frames runs over the overlays too; this takes them out of it. */
void cp_cast_skip_overlays(const cp_cast *cast, cp_animation *animation);
cp_sprite_mode cp_cast_mode(const cp_cast *cast);
/* Whether any pixel shows shared colour 0 or 1. */
bool cp_cast_uses_shared(const cp_cast *cast, size_t slot);
/* Reads an option such as "4,2,16x19" into `count` numbers. Leaves them if it was not given. */
bool cp_cast_numbers(cp_ctx *ctx, const cp_cast *cast, const char *option, size_t count,
                     int32_t *numbers);
/* Keeps the frames from `first` up to `end`, and the animations that play no others. */
void cp_cast_keep_frames(cp_cast *cast, size_t first, size_t end);
/* Reads the option "pick" for a source of `count` frames. */
bool cp_cast_picked(cp_ctx *ctx, const cp_cast *cast, size_t count, cp_range *picked);

/* project.c: fills a cast from an editor's file or a dump. */
bool cp_cast_read_project(cp_ctx *ctx, cp_cast *cast);
/* animations.c: applies the options "anim", "origin" and "hitbox", and checks the names. */
bool cp_cast_animate(cp_ctx *ctx, cp_cast *cast);
/* mirror.c: applies "flip" and "mirror" to the parts. A sheet does that as it is cut. */
void cp_cast_mirror_parts(cp_ctx *ctx, cp_cast *cast);
/* Names the frames that "mirror" adds, and adds their animations. */
void cp_cast_mirror_names(cp_ctx *ctx, cp_cast *cast);
/* Moves a box to where it lies in a flipped frame. */
void cp_cast_flip_box(const cp_cast *cast, cp_axes axes, cp_box *box);
/* preview.c: draws the frames from the planes of `holder`. */
cp_picture cp_cast_preview(cp_ctx *ctx, const cp_cast *cast, const cp_asset *holder);
/* A shared colour, or a stand-in where the source names none. */
uint8_t cp_cast_shown_shared(const cp_cast *cast, size_t slot);
/* The background, or else a colour that the sprites show up on. */
uint8_t cp_cast_backdrop(const cp_cast *cast);
/* describe.c: fills in the constants, the demands and the meta file. */
void cp_cast_describe(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset);

#endif
