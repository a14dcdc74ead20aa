#include "batch/pool.h"

#include "batch/thread.h"
#include "config.h"
#include "life/memory.h"
#include "solver/minimise.h"
#include "solver/search.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const Batch *batch;
    PuzzleSet *starts;
    atomic_size_t next;
    pthread_mutex_t lock; /* guards the tally */
    Tally tally;
} Pool;

static int usable_cores(void) {
#ifdef HAVE_SCHED_GETAFFINITY
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return int_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

/* Every row needs some start. Failing a chain, it is the cells that are pinned alive there. */
static void fall_back(const Batch *batch, const Puzzle *puzzle, Answer *answer) {
    PinMap *pins = memory_new(1, sizeof *pins);
    pin_map_init(pins, batch->pins, puzzle->space, puzzle->delta);
    chain_from_start(&answer->chain, puzzle->space, puzzle->delta,
                     &pins->alive.board[puzzle->delta]);
    answer->verdict.wrong = board_distance(&answer->chain.board[0], &puzzle->target);
    free(pins);
}

static void solve_row(Pool *pool, size_t place, Solver *solver, Answer *answer) {
    const Batch *batch = pool->batch;
    Puzzle puzzle;
    puzzle_set_get(batch->puzzles, batch->rows.items[place], &puzzle);
    Question question = {
        .puzzle = &puzzle,
        .pins = batch->pins,
        .method = batch->method,
        .deadline = deadline_in(batch->seconds, NULL),
        .always_chain = true,
    };
    solver_forget(solver);
    search_run(solver, &question, answer);
    bool pinless = answer->chain.depth == 0;
    if (pinless)
        fall_back(batch, &puzzle, answer);
    if (batch->minimise && answer->verdict.outcome == OUTCOME_SOLVED)
        minimise_population(solver, &question, &answer->chain);
    puzzle_set_store(pool->starts, place, LAYER_START, &answer->chain.board[puzzle.delta]);

    pthread_mutex_lock(&pool->lock);
    Tally *tally = &pool->tally;
    tally->done++;
    tally->exact += answer->verdict.outcome == OUTCOME_SOLVED;
    tally->impossible += outcome_is_proof(answer->verdict.outcome);
    tally->pinless += pinless;
    tally->wrong_cells += (size_t)answer->verdict.wrong;
    if (batch->progress)
        batch->progress(batch->context, tally);
    pthread_mutex_unlock(&pool->lock);
}

static void *work(void *context) {
    Pool *pool = context;
    Solver *solver = solver_new(kernel_fastest());
    Answer *answer = memory_new(1, sizeof *answer);
    for (size_t place; (place = atomic_fetch_add(&pool->next, 1)) < pool->batch->rows.count;)
        solve_row(pool, place, solver, answer);
    free(answer);
    solver_free(solver);
    return NULL;
}

Tally pool_solve(const Batch *batch, PuzzleSet *starts) {
    starts->space = batch->puzzles->space;
    starts->has[LAYER_START] = true;
    for (size_t i = 0; i < batch->rows.count; i++)
        puzzle_set_add(starts, batch->puzzles->rows[batch->rows.items[i]]);

    Pool pool = {.batch = batch, .starts = starts, .lock = PTHREAD_MUTEX_INITIALIZER};
    int jobs = int_min(batch->jobs ? batch->jobs : usable_cores(), (int)batch->rows.count);
    pthread_t *threads = memory_new((size_t)jobs, sizeof *threads);
    int started = 0;
    while (started < jobs - 1 && thread_start(&threads[started], work, &pool))
        started++;
    work(&pool);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    return pool.tally;
}
