/* Runs jobs in a fixed order on several threads. The owner of the jobs decides which may start, so
 * it can make the result the same on any number of threads. */
#ifndef RETROLIFE_SOLVER_STATE_JOBS_H
#define RETROLIFE_SOLVER_STATE_JOBS_H

#include "solver/state/solver_cache.h"

#include <pthread.h>

typedef struct {
    /* The earliest job that can start now. NULL if there is none until a running job finishes. */
    void *(*take)(void *owner, SolverCache *cache);
    void (*work)(void *owner, void *job, SolverCache *cache);
    void (*finish)(void *owner, void *job); /* may be NULL */
    void *owner;

    /* Held during `take` and `finish`. `work` may hold it too, to touch what jobs share. */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    int running;
    atomic_int idle; /* threads that wait for a job; a running job may read this without the lock */
} Jobs;

/* Returns once no job is running and none can start. The calling thread works too, with `cache`. */
void jobs_run(Jobs *jobs, SolverCache *cache, int threads);

/* The CPU time of the calling thread, and of the threads that have helped it in jobs_run. */
double jobs_thread_seconds(void);

#endif
