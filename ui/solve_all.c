#include "ui/solve_all.h"

#include "batch/cores.h"
#include "batch/pool.h"
#include "life/memory.h"
#include "ui/model.h"

#include <stdlib.h>

struct SolveAll {
    Batch batch;
    Pool *pool; /* NULL when it is not running */
    Tally tally;
    bool unexported;
};

static SolveAll *solve_all_new(const Model *model) {
    const Opening *opening = model->opening;
    SolveAll *all = memory_new(1, sizeof *all);
    all->batch = (Batch){
        .puzzles = model_set(model),
        .pins = &opening->pins,
        .jobs = int_max(1, cores_usable() - 1), /* one is left for the puzzle in view */
        .kernel = kernel_fastest(),
        .ledger = ledger_new(model_set(model), &opening->pins, false),
        .recall = recall_new(model_set(model)->space),
    };
    return all;
}

static void take_tally(SolveAll *all, Tally tally) {
    all->unexported |= tally.exact > all->tally.exact;
    all->tally = tally;
}

static void stop(SolveAll *all) {
    take_tally(all, pool_tally(all->pool));
    pool_finish(all->pool);
    all->pool = NULL;
}

void solve_all_free(SolveAll *all) {
    if (!all)
        return;
    if (all->pool)
        stop(all);
    ledger_free(all->batch.ledger);
    recall_free(all->batch.recall);
    free(all->batch.rows.items);
    free(all);
}

/* After a run that came to its end, the rows still inexact get twice as long. */
static void start(Model *model, SolveAll *all) {
    Batch *batch = &all->batch;
    const Listing *listing = &model->listing;
    if (all->tally.done == all->tally.total)
        batch->seconds = batch->seconds > 0 ? 2 * batch->seconds : BATCH_USUAL_SECONDS;
    batch->method = model->opening->method;
    batch->method.natural = false;
    free(batch->rows.items);
    batch->rows = (Rows){memory_new(listing->count, sizeof(size_t)), listing->count};
    for (size_t i = 0; i < listing->count; i++)
        batch->rows.items[i] = listing->rows[i].index;
    all->tally = (Tally){.total = listing->count};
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
    if (document_loading(model->opening->document))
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
    size_t done = all->tally.done;
    if (pool_wait(all->pool, 0)) {
        stop(all);
        MODEL_SAY(model, "solve all: %zu of %zu exact; e in the list exports them%s",
                  all->tally.exact, all->tally.total,
                  all->tally.exact < all->tally.total ? ", a tries twice as long" : "");
    } else {
        take_tally(all, pool_tally(all->pool));
    }
    model->listing.outcomes_stale |= all->tally.done != done;
    return all->tally.done != done || !all->pool;
}

bool solve_all_running(const SolveAll *all) {
    return all && all->pool;
}

Tally solve_all_tally(const SolveAll *all) {
    return all ? all->tally : (Tally){0};
}

bool solve_all_start(const SolveAll *all, size_t index, Board *start) {
    return all && ledger_start(all->batch.ledger, index, start);
}

bool solve_all_unexported(const SolveAll *all) {
    return all && all->unexported;
}

void solve_all_set_unexported(SolveAll *all, bool unexported) {
    if (all)
        all->unexported = unexported;
}

Account solve_all_account(const SolveAll *all, size_t index) {
    return all ? ledger_account(all->batch.ledger, index) : (Account){0};
}
