/* space.h: which RAM is free for whom. */
#ifndef CP_SPACE_H
#define CP_SPACE_H

#include "formats/base/table.h"
#include "packer/project/project.h"

/* Addresses in use. Only what has one of `slots` can use them too. */
typedef struct {
    cp_range range;
    const cp_slots *slots;
} cp_run;

typedef CP_VEC(cp_run) cp_runs; /* in rising order */

typedef struct {
    cp_ctx *ctx;
    cp_runs all;
    /* What each group has taken, which is closed to its other blocks. */
    cp_table group_numbers;
    CP_VEC(cp_runs) of_group;
} cp_space;

/* A space in which the project's placed blocks are taken. */
cp_space cp_space_new(cp_ctx *ctx, const cp_project *project);
/* A copy that serves only these blocks. */
cp_space cp_space_copy(cp_ctx *ctx, const cp_space *space, cp_blocks blocks);
/* Takes the block's range, at its address. */
void cp_space_take(cp_space *space, const cp_block *block);
/* The first range at or after `from` that is free for the block, up to $ffff at most. It is
 * empty if there is none. */
cp_range cp_space_gap(const cp_space *space, const cp_block *block, uint32_t from);

#endif
