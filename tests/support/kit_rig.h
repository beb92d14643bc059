/* kit_rig.h: the game kit's modules on the CPU core, for tests and benchmarks. */
#ifndef CP_KIT_RIG_H
#define CP_KIT_RIG_H

#include "tests/support/scroll_rig.h"

/* Sizes and places are pairs: x, then y. Positions and speeds are 16ths of a pixel. */
typedef struct {
    int at[2], speed[2];
    int box[2], extent[2];
} kit_actor;

/* Links modules whose names are separated by spaces. */
CP_NEVER_NULL machine *kit_new(cp_ctx *ctx, const char *modules);
/* Links modules with a random current map of so many tiles of that size, and 64 kinds of them.
 * About one kind in `rarity` has a material. */
scroll_rig kit_new_map(cp_ctx *ctx, const char *module, const int tile[2], const int map[2],
                       int rarity, uint64_t *seed);

/* These return cycles. The second puts a word in A and X. C and Z start as noise. */
uint32_t kit_call(machine *c64, const char *name, int a, int x, int y);
uint32_t kit_call_word(machine *c64, const char *name, int word, int y);
uint16_t kit_result(const machine *c64);
bool kit_carry(const machine *c64);

void kit_put_actor(machine *c64, int index, const kit_actor *actor);
kit_actor kit_get_actor(machine *c64, int index);

/* From `least` to `most`, both included. */
int random_between(uint64_t *seed, int least, int most);
/* A signed word of any magnitude, often small and now and then at an end of the range. */
int random_word(uint64_t *seed);

#endif
