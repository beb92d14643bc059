/* tile_anim_rig.h: the player of animated tiles, with a random `anims` plane. */
#ifndef CP_TILE_ANIM_RIG_H
#define CP_TILE_ANIM_RIG_H

#include "tests/support/machine.h"

enum { TILE_ANIM_CHARSET = 0xb800, TILE_ANIM_GLYPH_SIZE = 8 };

typedef struct {
    uint8_t glyph_count, frame_count;
    const uint8_t *codes;
    const uint16_t *times; /* of each frame */
    const uint8_t *bits;   /* for each frame, each glyph */
} tile_script;

/* Takes its codes from `codes`, and its times from 1 to `longest`. */
tile_script random_tile_script(cp_ctx *ctx, uint64_t *seed, const uint8_t *codes, uint8_t glyphs,
                               uint8_t frames, uint16_t longest);
/* Makes the scripts the current map's plane, at `address`; 0 is a map without one. */
CP_NEVER_NULL machine *tile_anim_rig_new(cp_ctx *ctx, const tile_script *scripts, size_t count,
                                         uint16_t address);

#endif
