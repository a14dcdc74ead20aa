#include "solver/batch/estimate_pool.h"

#include "life/memory.h"
#include "solver/batch/cores.h"
#include "solver/likeliest/estimator.h"
#include "solver/thread.h"

#include <stdlib.h>

struct EstimatePool {
    const Batch *batch;
    DeltaPins *pins;
    EstimateTaker *take;
    void *context;
    int threads_a_row; /* more than 1 if there are fewer rows than jobs */
    double cpu_before;
    pthread_t *threads;
    int started;
    atomic_int ended;
    atomic_size_t next;
    atomic_bool cancelled;

    pthread_mutex_t lock; /* guards the totals, and is held while the taker runs */
    EstimateTotals totals;
};

static bool may_go_on(EstimatePool *pool) {
    double budget = pool->batch->budget;
    return !atomic_load(&pool->cancelled) &&
           (budget == 0 || deadline_process_seconds() - pool->cpu_before < budget);
}

static void estimate_row(EstimatePool *pool, Estimator *estimator, size_t index) {
    const Batch *batch = pool->batch;
    double began = deadline_thread_seconds();
    LOCAL_PUZZLE(puzzle);
    puzzle_set_get(batch->puzzles, index, &puzzle);
    Meter meter = {.whole = batch->meter};
    Deadline deadline = deadline_in(batch->wall_time ? batch->seconds : INFINITY, &pool->cancelled);
    EstimateRequest request = {&puzzle, delta_pins_hard(pool->pins, puzzle.delta),
                               batch->method.seed, pool->threads_a_row,
                               deadline_with_work(deadline, &meter, batch->work)};
    LOCAL_CHANCES(start);
    if (!estimator_start(estimator, &request, &start))
        return;
    estimate_pool_hold(pool);
    pool->take(pool->context, index, &start, deadline_thread_seconds() - began);
    pool->totals.done++;
    pool->totals.expected_wrong += chances_expected_wrong(&start);
    estimate_pool_release(pool);
}

static void *work(void *context) {
    EstimatePool *pool = context;
    Rows rows = pool->batch->rows;
    Estimator *estimator = estimator_new(pool->batch->kernel);
    for (size_t place; may_go_on(pool) && (place = atomic_fetch_add(&pool->next, 1)) < rows.count;)
        estimate_row(pool, estimator, rows.items[place]);
    estimator_free(estimator);
    atomic_fetch_add(&pool->ended, 1);
    return NULL;
}

EstimatePool *estimate_pool_start(const Batch *batch, EstimateTaker *take, void *context,
                                  Error *error) {
    EstimatePool *pool = memory_new(1, sizeof *pool);
    int jobs = batch->jobs ? batch->jobs : cores_usable();
    int wanted = int_clamp((int)batch->rows.count, 1, jobs);
    *pool = (EstimatePool){batch,
                           delta_pins_new(batch->pins, batch->puzzles->space),
                           take,
                           context,
                           .threads_a_row = jobs / wanted,
                           .cpu_before = deadline_process_seconds(),
                           .threads = memory_new((size_t)wanted, sizeof(pthread_t))};
    thread_init_recursive(&pool->lock);
    while (pool->started < wanted && thread_start(&pool->threads[pool->started], work, pool))
        pool->started++;
    if (pool->started > 0)
        return pool;
    estimate_pool_finish(pool);
    error_format(error, NULL, 0, "cannot start a thread");
    return NULL;
}

void estimate_pool_hold(EstimatePool *pool) {
    pthread_mutex_lock(&pool->lock);
}

void estimate_pool_release(EstimatePool *pool) {
    pthread_mutex_unlock(&pool->lock);
}

EstimateTotals estimate_pool_totals(EstimatePool *pool) {
    bool over = atomic_load(&pool->ended) == pool->started;
    estimate_pool_hold(pool);
    EstimateTotals totals = pool->totals;
    estimate_pool_release(pool);
    totals.over = over;
    return totals;
}

EstimateTotals estimate_pool_finish(EstimatePool *pool) {
    atomic_store(&pool->cancelled, true);
    for (int i = 0; i < pool->started; i++)
        pthread_join(pool->threads[i], NULL);
    EstimateTotals totals = estimate_pool_totals(pool);
    pthread_mutex_destroy(&pool->lock);
    delta_pins_free(pool->pins);
    free(pool->threads);
    free(pool);
    return totals;
}
