#include "ui/jobs/solve_all.h"

#include "life/memory.h"
#include "solver/batch/pool.h"
#include "solver/cores.h"
#include "ui/model/model.h"

#include <stdlib.h>

struct SolveAll {
    Batch batch;
    Pool *pool; /* NULL when it is not running */
    BatchTotals totals;
    bool unexported;
};

static SolveAll *solve_all_new(const Model *model) {
    const ExplorerConfig *config = model->config;
    SolveAll *all = memory_new(1, sizeof *all);
    all->batch = (Batch){
        .puzzles = model_set(model),
        .pins = &config->pins,
        .jobs = int_max(1, cores_usable() - 1), /* one is left for the puzzle in view */
        .kernel = kernel_fastest(),
        .results = results_new(model_set(model), &config->pins, false),
        .start_cache = start_cache_new(model_set(model)->space),
    };
    return all;
}

static void take_totals(SolveAll *all, BatchTotals totals) {
    all->unexported |= totals.exact > all->totals.exact;
    all->totals = totals;
}

static void stop(SolveAll *all) {
    take_totals(all, pool_totals(all->pool));
    pool_finish(all->pool);
    all->pool = NULL;
}

void solve_all_free(SolveAll *all) {
    if (!all)
        return;
    if (all->pool)
        stop(all);
    results_free(all->batch.results);
    start_cache_free(all->batch.start_cache);
    free(all->batch.rows.items);
    free(all);
}

/* After a run that came to its end, the rows still inexact get twice as long. */
static void start(Model *model, SolveAll *all) {
    Batch *batch = &all->batch;
    const Listing *listing = &model->listing;
    if (all->totals.done == all->totals.total)
        batch->seconds = batch->seconds > 0 ? 2 * batch->seconds : BATCH_USUAL_SECONDS;
    batch->method = model->config->method;
    batch->method.natural = false;
    free(batch->rows.items);
    batch->rows = (Rows){memory_new(listing->count, sizeof(size_t)), listing->count};
    for (size_t i = 0; i < listing->count; i++)
        batch->rows.items[i] = listing->rows[i].index;
    all->totals = (BatchTotals){.total = listing->count};
    all->pool = pool_start(batch, &model->message);
    model->message_is_warning = true;
}

void solve_all_toggle(Model *model, int argument) {
    (void)argument;
    if (solve_all_running(model->solve_all)) {
        stop(model->solve_all);
        MODEL_SAY(model, "stopped; a carries on, e exports the solved puzzles");
        return;
    }
    if (document_loading(model->config->document))
        MODEL_WARN(model, "the file is still loading");
    else if (!kaggle_can_hold(model_set(model)->space))
        MODEL_WARN(model, "solve all is for square boards with torus or dead edges");
    else if (model->listing.count == 0)
        MODEL_WARN(model, "no puzzle is listed; f changes the filter");
    else
        start(model, model->solve_all = model->solve_all ? model->solve_all : solve_all_new(model));
}

bool solve_all_poll(Model *model) {
    SolveAll *all = model->solve_all;
    if (!solve_all_running(all))
        return false;
    size_t done = all->totals.done;
    if (pool_wait(all->pool, 0)) {
        stop(all);
        MODEL_SAY(model, "solve all: %zu of %zu exact; e in the list exports them%s",
                  all->totals.exact, all->totals.total,
                  all->totals.exact < all->totals.total ? ", a tries twice as long" : "");
    } else {
        take_totals(all, pool_totals(all->pool));
    }
    model->listing.outcomes_stale |= all->totals.done != done;
    return all->totals.done != done || !all->pool;
}

bool solve_all_running(const SolveAll *all) {
    return all && all->pool;
}

BatchTotals solve_all_totals(const SolveAll *all) {
    return all ? all->totals : (BatchTotals){0};
}

bool solve_all_start(const SolveAll *all, size_t index, Board *start) {
    return all && results_start(all->batch.results, index, start);
}

bool solve_all_unexported(const SolveAll *all) {
    return all && all->unexported;
}

void solve_all_set_unexported(SolveAll *all, bool unexported) {
    if (all)
        all->unexported = unexported;
}

RowResult solve_all_result(const SolveAll *all, size_t index) {
    return all ? results_row(all->batch.results, index) : (RowResult){0};
}
