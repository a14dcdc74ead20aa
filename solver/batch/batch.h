/* What a batch is asked to do. It borrows all that it points to. */
#ifndef RETROLIFE_SOLVER_BATCH_BATCH_H
#define RETROLIFE_SOLVER_BATCH_BATCH_H

#include "files/journal.h"
#include "solver/batch/results.h"
#include "solver/batch/start_cache.h"
#include "solver/belief/kernel.h"
#include "solver/question.h"

enum { BATCH_USUAL_SECONDS = 2 };

/* A start that replays to the target, or each cell of the start in its more probable state. */
typedef enum { GOAL_EXACT, GOAL_LIKELIEST } BatchGoal;

typedef struct {
    const PuzzleSet *puzzles; /* square boards, with torus or dead edges */
    Rows rows;
    const Pins *pins;
    BatchGoal goal;
    Method method;
    double seconds; /* for each puzzle; may be infinite under a budget */
    bool wall_time; /* those seconds are wall time, as with --time; otherwise CPU time */
    double budget;  /* CPU seconds for all the searches; 0 for one attempt at each row */
    int64_t work;   /* for each attempt at a puzzle; 0 for no limit */
    Meter *meter;   /* counts the work of all the searches; may be NULL */
    bool minimise;
    bool any_method; /* the journal is shared with other methods, so its hashes leave that out */
    int jobs;        /* 0 for all the cores that the process may use */
    Kernel kernel;
    Results *results;        /* gets the results */
    Journal *journal;        /* gets them too, unless it is NULL */
    StartCache *start_cache; /* NULL for no shortcuts */
} Batch;

/* A hash of all that a row's attempts depend on, but for time. */
uint64_t batch_question(const Batch *batch, size_t index);
/* The same without the method: of the row's puzzle, its terms, the pins and the goal. */
uint64_t batch_puzzle(const Batch *batch, size_t index);

/* Appends the row's best start to the journal, if there is one. `work` is the attempt just made, or
 * zeroed for none. `found` says that this run found the start, and did not take it from a file. */
void batch_journal_row(const Batch *batch, size_t index, RowResult work, bool found);

/* Whether more work could make the row better. */
static inline bool batch_wants(const Batch *batch, RowResult result) {
    return (batch->minimise || !row_result_is_exact(result) || result.preferences.unmet > 0) &&
           !result.impossible && result.allowed < batch->seconds;
}

#endif
