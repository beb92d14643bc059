/* parallel.h: run independent jobs on all cores, with the result of running them in order. */
#ifndef CP_PARALLEL_H
#define CP_PARALLEL_H

#include "formats/base/ctx.h"

typedef bool (*cp_job)(cp_ctx *ctx, void *shared, size_t index);

/* Hears how far a task has come: from 0 up to `count`, from one thread at a time. */
typedef void (*cp_progress)(const char *task, size_t done, size_t count);

typedef struct {
    uint32_t threads;     /* 0 for one a core */
    cp_progress progress; /* may be NULL */
    const char *task;     /* "packing" */
} cp_parallel_opts;

/* Calls `job` for each index below `count`, each with a context of its own that `ctx` then takes
 * over in index order. Returns whether all succeeded. */
bool cp_parallel(cp_ctx *ctx, cp_parallel_opts opts, size_t count, cp_job job, void *shared);

#endif
