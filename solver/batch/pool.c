#include "solver/batch/pool.h"

#include "life/memory.h"
#include "solver/analysis/minimise.h"
#include "solver/batch/cores.h"
#include "solver/batch/salvage.h"
#include "solver/batch/shortcut.h"
#include "solver/search/search.h"
#include "solver/thread.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

/* Salvage may overrun a row's time by this share of it, but never by more CPU seconds than this. */
static const double SALVAGE_SHARE = 0.5;
static const double SALVAGE_MOST_SECONDS = 2;

struct Pool {
    const Batch *batch;
    pthread_t *threads;
    int started;
    atomic_bool cancelled;
    double cpu_before; /* of reading the files, which a budget does not pay for */

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    Schedule *schedule;
    int ended;
};

static bool offer(const Batch *batch, const Job *job, const Chain *chain) {
    return chain->depth > 0 &&
           results_offer(batch->results, job->index, &chain->board[chain->depth]);
}

/* Solves the row without its pins, which is quick, and makes that start obey them. */
static bool salvage(Pool *pool, const Job *job, SolverCache *cache, Question question) {
    const Puzzle *puzzle = question.puzzle;
    const PinMap *pins = question.pins;
    RowResult held = results_row(pool->batch->results, job->index);
    bool has_gain = held.has_start && held.verdict.wrong < board_population(&puzzle->target.live);
    if (has_gain || row_result_is_exact(held) || !pin_map_demands(pins, puzzle->delta))
        return false;
    Deadline deadline =
        deadline_in_cpu(fmin(SALVAGE_SHARE * job->seconds, SALVAGE_MOST_SECONDS), &pool->cancelled);
    LOCAL_PIN_MAP(no_pins);
    pin_map_init(&no_pins, &(Pins){0}, puzzle->space, puzzle->delta);
    question.pins = &no_pins;
    question.deadline = deadline_share(deadline, 0.8);
    LOCAL_ANSWER(pinless);
    solver_cache_drop_formulas(cache);
    search_run(cache, &question, &pinless);
    if (pinless.chain.depth == 0)
        return false;
    salvage_start(puzzle, pins, &pinless.chain.board[puzzle->delta], deadline);
    return offer(pool->batch, job, &pinless.chain);
}

/* Offers what it finds to the results. True if that is the row's best start so far. */
static bool search(Pool *pool, const Job *job, SolverCache *cache, Answer *answer) {
    const Batch *batch = pool->batch;
    LOCAL_PUZZLE(puzzle);
    puzzle_set_get(batch->puzzles, job->index, &puzzle);
    Question question = {
        .puzzle = &puzzle,
        .pins = delta_pins_hard(results_pins(batch->results), puzzle.delta),
        .method = batch->method,
        .deadline =
            (batch->wall_time ? deadline_in : deadline_in_cpu)(job->seconds, &pool->cancelled),
        .first_round = job->first_round,
        .most_rounds = job->most_rounds,

        .percent_cut = job->percent_cut,
        .in_batch = true,
        .always_chain = true,
    };
    question.method.threads = 1; /* the other threads have other rows */
    solver_cache_drop_formulas(cache);
    bool plain_terms = puzzle.space.symmetry == SYMMETRY_C1 && !puzzle.space.max_population &&
                       !target_has_dont_care(&puzzle.target);
    if (batch->start_cache && plain_terms)
        shortcut_search(cache, batch->start_cache, &question, answer);
    else
        search_run(cache, &question, answer);
    /* Offered before it is minimised, in case memory runs out there. */
    bool improved = offer(batch, job, &answer->chain);
    if (batch->minimise && answer->verdict.outcome == OUTCOME_SOLVED) {
        minimise_population(cache, &question, &answer->chain);
        improved |= offer(batch, job, &answer->chain);
    }
    return salvage(pool, job, cache, question) || improved;
}

static void record(const Batch *batch, const Job *job, const Answer *answer, double seconds,
                   bool improved) {
    if (answer->chain.depth == 0)
        results_offer_obvious(batch->results, job->index);
    RowResult work = {.attempts = 1,
                      .seconds = seconds,
                      .allowed = batch->budget > 0 ? 0 : batch->seconds,
                      .impossible = outcome_is_proof(answer->verdict.outcome)};
    results_add_work(batch->results, job->index, work);
    batch_journal_row(batch, job->index, work, improved);
}

static void *work(void *context) {
    Pool *pool = context;
    SolverCache *cache = solver_cache_new(pool->batch->kernel);
    LOCAL_ANSWER(found);
    Answer *answer = &found;
    pthread_mutex_lock(&pool->lock);
    for (Job job;
         !atomic_load(&pool->cancelled) &&
         schedule_next(pool->schedule, deadline_process_seconds() - pool->cpu_before, &job);) {
        pthread_mutex_unlock(&pool->lock);
        double began = deadline_thread_seconds();
        bool improved = search(pool, &job, cache, answer);
        double seconds = deadline_thread_seconds() - began;
        /* An attempt that was cut short is still to be made. */
        bool counts = !atomic_load(&pool->cancelled) || answer->verdict.outcome == OUTCOME_SOLVED;
        if (counts)
            record(pool->batch, &job, answer, seconds, improved);
        else if (improved)
            batch_journal_row(pool->batch, job.index, (RowResult){0}, improved);
        pthread_mutex_lock(&pool->lock);
        if (counts)
            schedule_finish(pool->schedule, &job, seconds);
        pthread_cond_signal(&pool->changed);
    }
    pool->ended++;
    pthread_cond_signal(&pool->changed);
    pthread_mutex_unlock(&pool->lock);

    solver_cache_free(cache);
    return NULL;
}

Pool *pool_start(const Batch *batch, Error *error) {
    Pool *pool = memory_new(1, sizeof *pool);
    int jobs = int_clamp(batch->jobs ? batch->jobs : cores_usable(), 1, (int)batch->rows.count);
    pool->batch = batch;
    pool->schedule = schedule_new(batch, jobs);
    pool->threads = memory_new((size_t)jobs, sizeof *pool->threads);
    pool->cpu_before = deadline_process_seconds();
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
    pthread_mutex_lock(&pool->lock);
    if (pool->ended < pool->started)
        pthread_cond_timedwait(&pool->changed, &pool->lock, &until);
    bool over = pool->ended == pool->started;
    pthread_mutex_unlock(&pool->lock);
    return over;
}

BatchTotals pool_totals(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    BatchTotals totals = schedule_totals(pool->schedule, TOTAL_DONE_ROWS);
    pthread_mutex_unlock(&pool->lock);
    return totals;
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
