#include "ui/jobs/solve_all.h"

#include "life/memory.h"
#include "solver/batch/cores.h"
#include "solver/batch/pool.h"

#include <stdlib.h>

struct SolveAll {
    Batch batch;
    Pool *pool; /* NULL when it is not running */
    BatchTotals totals;
    bool unexported;
};

SolveAll *solve_all_new(Batch batch) {
    SolveAll *all = memory_new(1, sizeof *all);
    all->batch = batch;
    all->batch.jobs = int_max(1, cores_usable() - 1); /* one is left for the puzzle in view */
    all->batch.seconds = INFINITY;
    all->batch.kernel = kernel_fastest();
    all->batch.start_cache = start_cache_new(batch.puzzles->space);
    return all;
}

static void take_totals(SolveAll *all, BatchTotals totals) {
    all->unexported |= totals.exact > all->totals.exact;
    all->totals = totals;
}

void solve_all_stop(SolveAll *all) {
    take_totals(all, pool_totals(all->pool));
    pool_finish(all->pool);
    all->pool = NULL;
}

void solve_all_free(SolveAll *all) {
    if (!all)
        return;
    if (all->pool)
        solve_all_stop(all);
    start_cache_free(all->batch.start_cache);
    free(all->batch.rows.items);
    free(all);
}

bool solve_all_run(SolveAll *all, Rows rows, Method method, Error *error) {
    Batch *batch = &all->batch;
    batch->method = method;
    batch->method.natural = false;
    free(batch->rows.items);
    batch->rows = rows;
    all->totals = (BatchTotals){.total = rows.count};
    all->pool = pool_start(batch, batch_journal_row, error);
    return all->pool != NULL;
}

void solve_all_update(SolveAll *all) {
    if (pool_wait(all->pool, 0))
        solve_all_stop(all);
    else
        take_totals(all, pool_totals(all->pool));
}

bool solve_all_running(const SolveAll *all) {
    return all && all->pool;
}

BatchTotals solve_all_totals(const SolveAll *all) {
    return all ? all->totals : (BatchTotals){0};
}

bool solve_all_unexported(const SolveAll *all) {
    return all && all->unexported;
}

void solve_all_set_unexported(SolveAll *all, bool unexported) {
    if (all)
        all->unexported = unexported;
}
