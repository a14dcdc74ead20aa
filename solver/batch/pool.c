#include "solver/batch/pool.h"

#include "life/memory.h"
#include "solver/batch/cores.h"
#include "solver/state/jobs.h"
#include "solver/thread.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

struct Pool {
    const Batch *batch;
    RowRecorder *recorder;
    pthread_t *threads;
    int started;
    atomic_bool cancelled;

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    Schedule *schedule;
    int ended;
};

/* If a row's first attempt is cut short without an exact start, it does not count, so the next run
 * makes it again. A later slice counts even then, so that the next run does not repeat its rounds.
 * Returns the CPU seconds, or -1 if the attempt does not count. */
static double make_attempt(Pool *pool, const Attempt *attempt, SolverCache *cache) {
    const Batch *batch = pool->batch;
    double began = jobs_thread_seconds();
    AttemptResult result = attempt_run(batch, attempt, cache, &pool->cancelled);
    RowResult held = results_row(batch->results, attempt->index);
    bool whole = !atomic_load(&pool->cancelled);
    bool counts =
        whole || row_result_is_exact(held) || (batch_is_sliced(batch) && held.attempts > 0);
    RowResult work = {0};
    if (counts) {
        work = (RowResult){.attempts = 1,
                           .seconds = jobs_thread_seconds() - began,
                           .allowed = whole && !batch_is_sliced(batch) ? batch->seconds : 0,
                           .impossible = result.impossible};
        results_add_work(batch->results, attempt->index, work);
    }
    if (pool->recorder && (counts || result.improved))
        pool->recorder(batch, attempt->index, work, result.improved);
    return counts ? work.seconds : -1;
}

/* A thread waits only while another has an attempt, and each attempt ends by waking them all. */
static void *work(void *context) {
    Pool *pool = context;
    SolverCache *cache = solver_cache_new(pool->batch->kernel);
    pthread_mutex_lock(&pool->lock);
    while (!atomic_load(&pool->cancelled)) {
        Attempt attempt;
        if (schedule_next(pool->schedule, &attempt)) {
            pthread_mutex_unlock(&pool->lock);
            double seconds = make_attempt(pool, &attempt, cache);
            pthread_mutex_lock(&pool->lock);
            if (seconds >= 0)
                schedule_finish(pool->schedule, &attempt, seconds);
            pthread_cond_broadcast(&pool->changed);
        } else if (schedule_busy(pool->schedule)) {
            pthread_cond_wait(&pool->changed, &pool->lock);
        } else {
            break;
        }
    }
    pool->ended++;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);

    solver_cache_free(cache);
    return NULL;
}

Pool *pool_start(const Batch *batch, RowRecorder *recorder, Error *error) {
    Pool *pool = memory_new(1, sizeof *pool);
    int threads = batch->jobs ? batch->jobs : cores_usable();
    int jobs = int_clamp((int)batch->rows.count, 1, threads);
    pool->batch = batch;
    pool->recorder = recorder;
    pool->schedule = schedule_new(batch, threads);
    pool->threads = memory_new((size_t)jobs, sizeof *pool->threads);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    while (pool->started < jobs && thread_start(&pool->threads[pool->started], work, pool))
        pool->started++;
    if (pool->started > 0)
        return pool;
    pool_finish(pool);
    error_format(error, NULL, 0, "cannot start a search thread");
    return NULL;
}

bool pool_wait(Pool *pool, double seconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    double whole;
    until.tv_nsec = (long)(1e9 * modf((double)until.tv_nsec * 1e-9 + seconds, &whole));
    until.tv_sec += (time_t)whole;
    HOLD(&pool->lock);
    if (pool->ended < pool->started)
        pthread_cond_timedwait(&pool->changed, &pool->lock, &until);
    return pool->ended == pool->started;
}

BatchTotals pool_totals(Pool *pool) {
    HOLD(&pool->lock);
    return schedule_totals(pool->schedule, TOTAL_DONE_ROWS);
}

BatchTotals pool_finish(Pool *pool) {
    atomic_store(&pool->cancelled, true);
    for (int i = 0; i < pool->started; i++)
        pthread_join(pool->threads[i], NULL);
    BatchTotals totals = schedule_totals(pool->schedule, TOTAL_ALL_ROWS);
    schedule_free(pool->schedule);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool->threads);
    free(pool);
    return totals;
}
