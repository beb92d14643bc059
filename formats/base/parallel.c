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
    cp_parallel_opts opts;
    size_t done;
    pthread_mutex_t progress_lock;
} queue;

static void advance(queue *jobs, size_t steps)
{
    if (!jobs->opts.progress || !jobs->count) return;
    pthread_mutex_lock(&jobs->progress_lock);
    jobs->done += steps;
    jobs->opts.progress(jobs->opts.task, jobs->done, jobs->count);
    pthread_mutex_unlock(&jobs->progress_lock);
}

static void *work(void *data)
{
    queue *jobs = data;
    for (size_t i; (i = atomic_fetch_add(&jobs->next, 1)) < jobs->count;) {
        jobs->contexts[i] = cp_ctx_new();
        if (!jobs->job(jobs->contexts[i], jobs->shared, i)) jobs->failed = true;
        advance(jobs, 1);
    }
    return NULL;
}

bool cp_parallel(cp_ctx *ctx, cp_parallel_opts opts, size_t count, cp_job job, void *shared)
{
    queue jobs = {job, shared, count, CP_NEW(ctx, cp_ctx *, count), 0, false, opts};
    pthread_mutex_init(&jobs.progress_lock, NULL);
    advance(&jobs, 0);
    const size_t wanted = CP_MIN(opts.threads ? opts.threads : cp_os_core_count(), count);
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
    pthread_mutex_destroy(&jobs.progress_lock);
    for (size_t i = 0; i < count; i++) cp_ctx_merge(ctx, jobs.contexts[i]);
    return !jobs.failed;
}
