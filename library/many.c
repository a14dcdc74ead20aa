/* The library's batches, which run on the same pool of threads as the command's. */
#include "library/handle.h"

#include "life/memory.h"
#include "solver/batch/estimate_pool.h"
#include "solver/batch/pool.h"

#include <stdlib.h>
#include <time.h>

/* In seconds. Adding up the rows that are done takes a while in a large batch. */
static const double POLL = 0.02, COUNT_INTERVAL = 0.1;

static bool add_row(retrolife *handle, const retrolife_board *target, int delta) {
    PuzzleSet *rows = &handle->rows;
    char what[40];
    snprintf(what, sizeof what, "target %zu", rows->count);
    if (delta < 1 || delta > MAX_DELTA)
        return ERROR_AT(&handle->error, NULL, 0, "%s has delta %d, and the limits are 1 to %d",
                        what, delta, MAX_DELTA);
    LOCAL_BOARD(live);
    LOCAL_BOARD(dont_care);
    if (!handle_read_board(handle, what, target, TARGET_MAX_SIDE, &live, &dont_care))
        return false;
    if (rows->count == 0)
        board_copy(&rows->dont_care, &dont_care);
    if (!board_equal(&rows->dont_care, &dont_care))
        return ERROR_AT(&handle->error, NULL, 0,
                        "%s has other don't-care cells than target 0, and a batch needs the same",
                        what);
    size_t index = puzzle_set_add(rows, (PuzzleRow){(int64_t)rows->count, .delta = delta});
    puzzle_set_store(rows, index, LAYER_TARGET, &live);
    return true;
}

static bool add_rows(retrolife *handle, size_t count, retrolife_board target, const int *deltas) {
    Space *space = &handle->rows.space;
    Error *error = &handle->error;
    if (count < 1 || count > PUZZLE_SET_MOST)
        return ERROR_AT(error, NULL, 0, "a batch has from 1 to %d targets, not %zu",
                        PUZZLE_SET_MOST, count);
    if (!settings_space(&handle->settings, (Box){0, 0, target.height, target.width}, space, error))
        return false;
    if (space->edges != EDGES_TORUS && space->edges != EDGES_DEAD)
        return ERROR_AT(error, NULL, 0, "a batch needs torus or dead edges");
    handle->rows.has[LAYER_TARGET] = true;
    int deepest = 0;
    for (size_t i = 0; i < count; i++) {
        int delta = deltas ? deltas[i] : (int)handle->settings.number[SETTING_DELTA];
        if (!add_row(handle, &target, delta))
            return false;
        target.cells += box_area(space_target_box(*space));
        deepest = int_max(deepest, delta);
    }
    if (board_is_empty(&handle->rows.dont_care))
        board_free(&handle->rows.dont_care);
    return handle_check_pins(handle, *space, deepest);
}

static retrolife_status run_pool(retrolife *handle, const Batch *batch) {
    Pool *pool = pool_start(batch, NULL, &handle->error);
    if (!pool)
        return RETROLIFE_ERROR;
    for (double next = 0; !atomic_load(&handle->cancelled) && !pool_wait(pool, POLL);)
        if (deadline_clock() >= next) {
            atomic_store(&handle->done, pool_totals(pool).done);
            next = deadline_clock() + COUNT_INTERVAL;
        }
    BatchTotals totals = pool_finish(pool);
    atomic_store(&handle->done, totals.done);
    reply_number(&handle->reply, "exact", 0, (int64_t)totals.exact);
    reply_number(&handle->reply, "wrong", 0, (int64_t)totals.wrong_cells);
    if (batch->warm_up > 0)
        reply_number(&handle->reply, "warmed-up", 0, (int64_t)totals.warmed);
    size_t finished = batch->warm_up > 0 ? totals.warmed : totals.exact;
    return finished + totals.impossible == totals.total ? RETROLIFE_OK : RETROLIFE_UNFINISHED;
}

static void take_estimate(void *results, size_t index, const Chances *chances, double seconds) {
    LOCAL_BOARD(start);
    chances_likeliest(chances, chances->box, &start);
    results_replace(results, index, &start);
    results_add_work(results, index, (RowResult){.attempts = 1, .seconds = seconds});
}

static retrolife_status run_estimates(retrolife *handle, const Batch *batch) {
    EstimatePool *pool = estimate_pool_start(batch, take_estimate, batch->results, &handle->error);
    if (!pool)
        return RETROLIFE_ERROR;
    for (EstimateTotals totals;
         !atomic_load(&handle->cancelled) && !(totals = estimate_pool_totals(pool)).over;
         nanosleep(&(struct timespec){0, (long)(POLL * 1e9)}, NULL))
        atomic_store(&handle->done, totals.done);
    size_t done = estimate_pool_finish(pool).done;
    atomic_store(&handle->done, done);
    Score score;
    results_score(batch->results, &score);
    reply_number(&handle->reply, "exact", 0, (int64_t)score.all.exact);
    reply_number(&handle->reply, "wrong", 0, (int64_t)score.all.wrong_cells);
    return done == batch->rows.count ? RETROLIFE_OK : RETROLIFE_UNFINISHED;
}

static retrolife_status solve_many(retrolife *handle) {
    const Settings *settings = &handle->settings;
    const PuzzleSet *rows = &handle->rows;
    bool minimise = settings->on[SETTING_MINIMISE];
    bool shortcuts = !settings->on[SETTING_NO_SHORTCUTS] && rows->space.height == rows->space.width;
    handle->results =
        results_new(rows, &handle->pins, minimise ? TIES_KEEP_SMALLER : TIES_KEEP_FIRST);
    Batch batch = {
        .puzzles = rows,
        .rows = {memory_new(rows->count, sizeof(size_t)), rows->count},
        .pins = &handle->pins,
        .goal = settings->likeliest ? GOAL_LIKELIEST : GOAL_EXACT,
        .method = settings_method(settings),
        .seconds = settings_seconds(settings, INFINITY),
        .wall_time = settings->seconds > 0,
        .budget = settings->budget,
        .work = settings->number[SETTING_WORK],
        .minimise = minimise,
        .warm_up = (int)settings->number[SETTING_WARM_UP],
        .jobs = (int)settings->number[SETTING_JOBS],
        .kernel = kernel_fastest(),
        .results = handle->results,
        .start_cache = shortcuts ? start_cache_new(rows->space) : NULL,
    };
    /* This also resolves the pins for every delta, so they can be dropped before a row is read. */
    for (size_t i = 0; i < rows->count; i++) {
        batch.rows.items[i] = i;
        results_offer_obvious(handle->results, i);
    }
    handle->rows_likeliest = settings->likeliest;
    retrolife_status status = batch_check_warm_up(&batch, &handle->error)
                                  ? (settings->likeliest ? run_estimates : run_pool)(handle, &batch)
                                  : RETROLIFE_ERROR;
    start_cache_free(batch.start_cache);
    free(batch.rows.items);
    return status;
}

retrolife_status retrolife_solve_many(retrolife *handle, size_t count, int height, int width,
                                      const unsigned char *targets, const int *deltas) {
    if (!handle_forget(handle) ||
        !add_rows(handle, count, (retrolife_board){height, width, .cells = targets}, deltas))
        return RETROLIFE_ERROR;
    return handle_run(handle, solve_many);
}

retrolife_status retrolife_row(retrolife *handle, size_t row) {
    if (!handle)
        return RETROLIFE_ERROR;
    reply_clear(&handle->reply);
    if (!handle->results)
        return HANDLE_ERROR(handle, "there is no batch; solve one with retrolife_solve_many");
    if (row >= handle->rows.count)
        return HANDLE_ERROR(handle, "there is no row %zu in a batch of %zu", row,
                            handle->rows.count);
    LOCAL_PUZZLE(puzzle);
    LOCAL_BOARD(start);
    LOCAL_CHAIN(chain);
    puzzle_set_get(&handle->rows, row, &puzzle);
    DeltaPins *pins = results_pins(handle->results);
    if (handle->rows_likeliest) {
        const PinMap *hard = delta_pins_hard(pins, puzzle.delta);
        if (results_row(handle->results, row).attempts == 0)
            return reply_verdict(&handle->reply, &puzzle, hard, NULL,
                                 (Verdict){.outcome = OUTCOME_UNDECIDED}, &chain);
        results_start(handle->results, row, &start);
        reply_likeliest(&handle->reply, &puzzle, hard, &start);
        return RETROLIFE_OK;
    }
    if (!row_result_breaks_pins(results_row(handle->results, row)) &&
        results_start(handle->results, row, &start))
        chain_from_start(&chain, puzzle.space, puzzle.delta, &start);
    LOCAL_BOARD(ancestor);
    int warm_up = results_ancestor(handle->results, row, &ancestor);
    reply_number(&handle->reply, "warm-up", 0, warm_up);
    if (warm_up > 0)
        reply_board(&handle->reply, "ancestor", 0, ancestor.box, &ancestor, NULL);
    return reply_verdict(&handle->reply, &puzzle, delta_pins_hard(pins, puzzle.delta),
                         delta_pins_soft(pins, puzzle.delta), results_verdict(handle->results, row),
                         &chain);
}
