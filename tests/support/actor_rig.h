/* actor_rig.h: the actors module with an `anims` plane, for tests and benchmarks. */
#ifndef CP_ACTOR_RIG_H
#define CP_ACTOR_RIG_H

#include "tests/support/sprite_rig.h"

enum { ANIMS_ADDRESS = 0x80f3 };

typedef struct {
    uint8_t duration, pointer, overlay, color, flags;
} anim_step;

typedef struct {
    int8_t offset_x, offset_y;
    uint8_t box_x, box_y, box_width, box_height;
    uint8_t step_count;
    bool loops;
    anim_step steps[8];
} anim_script;

/* A pool of `count` free places, with the scripts at ANIMS_ADDRESS. */
CP_NEVER_NULL machine *actor_rig_new(cp_ctx *ctx, const char *module, uint8_t count,
                                     const anim_script *scripts, size_t script_count);
/* Calls a routine with these registers. */
uint32_t actor_call(machine *c64, const char *name, unsigned a, unsigned x, unsigned y);
/* Sets the field NAME_low and NAME_high of an actor. */
void actor_put_field(machine *c64, const char *name, size_t actor, uint32_t value);
/* Spawns an actor that plays `animation`, with its origin at x, y. */
uint8_t actor_spawn(machine *c64, uint8_t animation, uint32_t x, uint32_t y);

#endif
