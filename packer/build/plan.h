/* plan.h: from assets to addresses and symbols. Nothing here depends on code or the medium. */
#ifndef CP_PLAN_H
#define CP_PLAN_H

#include "packer/build/build.h"

/* Whether the entry is in memory when the game starts. */
bool cp_is_at_boot(const cp_entry *entry, const cp_entry *boot);

/* Makes and places the blocks, the loader's too, checks them, and resolves the symbols. */
bool cp_plan(cp_ctx *ctx, cp_build *build);

#endif
