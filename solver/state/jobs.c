#include "solver/state/jobs.h"

#include "life/memory.h"
#include "solver/deadline.h"
#include "solver/thread.h"

#include <stdlib.h>

typedef struct {
    Jobs *jobs;
    SolverCache *cache;
    pthread_t thread;
    double seconds; /* of CPU time, once it has ended */
} Worker;

static _Thread_local double helpers_seconds;

double jobs_thread_seconds(void) {
    return deadline_thread_seconds() + helpers_seconds;
}

/* Called, and returns, with the lock held. */
static void take_jobs(Jobs *jobs, SolverCache *cache) {
    for (void *job; (job = jobs->take(jobs->owner, cache)) || jobs->running > 0;) {
        if (!job) {
            jobs->idle++;
            pthread_cond_wait(&jobs->changed, &jobs->lock);
            jobs->idle--;
            continue;
        }
        jobs->running++;
        pthread_mutex_unlock(&jobs->lock);
        jobs->work(jobs->owner, job, cache);
        pthread_mutex_lock(&jobs->lock);
        jobs->running--;
        if (jobs->finish)
            jobs->finish(jobs->owner, job);
        pthread_cond_broadcast(&jobs->changed);
    }
}

static void *help(void *context) {
    Worker *worker = context;
    pthread_mutex_lock(&worker->jobs->lock);
    take_jobs(worker->jobs, worker->cache);
    pthread_mutex_unlock(&worker->jobs->lock);
    worker->seconds = jobs_thread_seconds();
    return NULL;
}

/* The calling thread keeps the lock until it has taken the first job. Only that thread shows its
 * beliefs, so it must not be left idle. */
void jobs_run(Jobs *jobs, SolverCache *cache, int threads) {
    pthread_mutex_init(&jobs->lock, NULL);
    pthread_cond_init(&jobs->changed, NULL);
    Worker *workers = memory_new((size_t)threads, sizeof *workers);
    workers[0].cache = cache;
    int started = 1;
    pthread_mutex_lock(&jobs->lock);
    for (; started < threads; started++) {
        workers[started] = (Worker){jobs, .cache = solver_cache_helper(workers[started - 1].cache)};
        if (!thread_start(&workers[started].thread, help, &workers[started]))
            break;
    }
    take_jobs(jobs, cache);
    pthread_mutex_unlock(&jobs->lock);
    while (--started > 0) {
        pthread_join(workers[started].thread, NULL);
        helpers_seconds += workers[started].seconds;
    }
    free(workers);
    pthread_cond_destroy(&jobs->changed);
    pthread_mutex_destroy(&jobs->lock);
}
