#include "formats/base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

#include "formats/base/os.h"

/* Some systems give threads far less stack than the main one, which the same jobs also run on. */
enum { STACK_SIZE = 8 << 20 };

typedef struct {
    cp_job job;
    void *shared;
    size_t count;
    cp_ctx **contexts;
    atomic_size_t next;
    atomic_bool failed;
} queue;

static void *work(void *data)
{
    queue *jobs = data;
    for (size_t i; (i = atomic_fetch_add(&jobs->next, 1)) < jobs->count;) {
        jobs->contexts[i] = cp_ctx_new();
        if (!jobs->job(jobs->contexts[i], jobs->shared, i)) jobs->failed = true;
    }
    return NULL;
}

bool cp_parallel(cp_ctx *ctx, uint32_t threads, size_t count, cp_job job, void *shared)
{
    queue jobs = {job, shared, count, CP_NEW(ctx, cp_ctx *, count), 0, false};
    const size_t wanted = CP_MIN(threads ? threads : cp_os_core_count(), count);
    pthread_t *workers = CP_NEW(ctx, pthread_t, wanted);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    size_t started = 0;
    while (started + 1 < wanted && pthread_create(&workers[started], &attributes, work, &jobs) == 0)
        started++;
    pthread_attr_destroy(&attributes);

    work(&jobs);
    while (started) pthread_join(workers[--started], NULL);
    for (size_t i = 0; i < count; i++) cp_ctx_merge(ctx, jobs.contexts[i]);
    return !jobs.failed;
}
