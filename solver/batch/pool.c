#include "solver/batch/pool.h"

#include "life/memory.h"
#include "solver/analysis/minimise.h"
#include "solver/batch/cores.h"
#include "solver/batch/shortcut.h"
#include "solver/search/search.h"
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

/* A row that is exact, and is tried again for its soft pins, goes on from the chain that it has. */
static bool chain_to_improve(const Batch *batch, const Job *job, const Puzzle *puzzle,
                             Chain *chain) {
    RowResult held = results_row(batch->results, job->index);
    LOCAL_BOARD(start);
    if (!row_result_is_exact(held) || held.preferences.unmet == 0 ||
        !results_start(batch->results, job->index, &start))
        return false;
    chain_from_start(chain, puzzle->space, puzzle->delta, &start);
    return true;
}

/* Offers what it finds to the results. True if that is the row's best start so far. */
static bool search(Pool *pool, const Job *job, SolverCache *cache, Answer *answer) {
    const Batch *batch = pool->batch;
    LOCAL_PUZZLE(puzzle);
    puzzle_set_get(batch->puzzles, job->index, &puzzle);
    DeltaPins *pins = results_pins(batch->results);
    Problem problem = {&puzzle, delta_pins_hard(pins, puzzle.delta),
                       .soft = delta_pins_soft(pins, puzzle.delta)};
    LOCAL_CHAIN(earlier);
    if (chain_to_improve(batch, job, &puzzle, &earlier))
        problem.hint = &earlier;
    else if (batch->budget > 0 && !batch->minimise)
        problem.soft = NULL; /* they wait for a later attempt, since other rows may need the time to
                                be exact */
    Meter meter = {.whole = batch->meter};
    Deadline deadline =
        (batch->wall_time ? deadline_in : deadline_in_cpu)(job->seconds, &pool->cancelled);
    Question question =
        question_new(problem, batch->method, deadline_with_work(deadline, &meter, batch->work));
    policy_apply(&question.policy, PRESET_BATCH);
    if (batch->budget > 0) {
        policy_suggest(&question.policy, POLICY_most_rounds, job->most_rounds);
        policy_suggest(&question.policy, POLICY_percent_cut, job->percent_cut);
    }
    question.run.first_round = job->first_round;
    question.run.threads = 1; /* the other threads have other rows */
    solver_cache_drop_formulas(cache);
    bool plain_terms = puzzle.space.symmetry == SYMMETRY_C1 && !puzzle.space.max_population &&
                       !target_has_dont_care(&puzzle.target) && !problem.soft;
    if (batch->start_cache && plain_terms)
        shortcut_search(cache, batch->start_cache, &question, answer);
    else
        search_run(cache, &question, answer);
    /* Offered before it is minimised, in case memory runs out there. */
    bool improved = offer(batch, job, &answer->chain);
    if (batch->minimise && answer->verdict.outcome == OUTCOME_SOLVED) {
        LOCAL_PIN_MAP(held);
        problem_hold_preferences(&question.problem, &answer->chain, &held);
        minimise_population(cache, &question, &answer->chain);
        improved |= offer(batch, job, &answer->chain);
    }
    return improved;
}

static void record(const Pool *pool, const Job *job, const Answer *answer, double seconds,
                   bool improved) {
    const Batch *batch = pool->batch;
    if (answer->chain.depth == 0)
        results_offer_obvious(batch->results, job->index);
    RowResult work = {.attempts = 1,
                      .seconds = seconds,
                      .allowed = batch->budget > 0 ? 0 : batch->seconds,
                      .impossible = outcome_is_proof(answer->verdict.outcome)};
    results_add_work(batch->results, job->index, work);
    if (pool->recorder)
        pool->recorder(batch, job->index, work, improved);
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
            record(pool, &job, answer, seconds, improved);
        else if (improved && pool->recorder)
            pool->recorder(pool->batch, job.index, (RowResult){0}, improved);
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

Pool *pool_start(const Batch *batch, RowRecorder *recorder, Error *error) {
    Pool *pool = memory_new(1, sizeof *pool);
    int jobs = int_clamp(batch->jobs ? batch->jobs : cores_usable(), 1, (int)batch->rows.count);
    pool->batch = batch;
    pool->recorder = recorder;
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
