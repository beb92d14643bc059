/* parallel.h: run independent jobs on all cores, with the result of running them in order. */
#ifndef CP_PARALLEL_H
#define CP_PARALLEL_H

#include "formats/base/ctx.h"

typedef bool (*cp_job)(cp_ctx *ctx, void *shared, size_t index);

/* Calls `job` for each index below `count`, each with a context of its own that `ctx` then takes
 * over in index order. `threads` 0 means one a core. Returns whether all succeeded. */
bool cp_parallel(cp_ctx *ctx, uint32_t threads, size_t count, cp_job job, void *shared);

#endif
