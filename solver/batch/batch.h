/* What a batch is asked to do. It borrows all that it points to. */
#ifndef RETROLIFE_SOLVER_BATCH_BATCH_H
#define RETROLIFE_SOLVER_BATCH_BATCH_H

#include "files/journal.h"
#include "solver/batch/results.h"
#include "solver/batch/start_cache.h"
#include "solver/belief/kernel.h"
#include "solver/question.h"

#include <math.h>

/* The CPU seconds for each row in the first pass of a batch that has no limits. */
enum { BATCH_USUAL_SECONDS = 2 };

/* A start that replays to the target, or each cell of the start in its more probable state. */
typedef enum { GOAL_EXACT, GOAL_LIKELIEST } BatchGoal;

typedef struct {
    const PuzzleSet *puzzles; /* square boards, with torus or dead edges */
    Rows rows;
    const Pins *pins;
    BatchGoal goal;
    Method method;
    double seconds; /* for each puzzle; infinite for no limit */
    bool wall_time; /* those seconds are wall time, as with --time; otherwise CPU time */
    double budget;  /* CPU seconds for all the searches; 0 for none */
    int64_t work;   /* for each attempt at a puzzle; 0 for no limit */
    Meter *meter;   /* counts the work of all the searches; may be NULL */
    bool minimise;
    int warm_up;     /* each start should have this many more generations behind it */
    bool any_method; /* the journal is shared with other methods, so its hashes omit `method` */
    int jobs;        /* 0 for all the cores that the process may use */
    Kernel kernel;
    Results *results;        /* gets the results */
    Journal *journal;        /* gets them too, unless it is NULL */
    StartCache *start_cache; /* NULL for no shortcuts */
} Batch;

/* False, with a message, if the batch's warm-up does not suit its rows, its terms or its pins. */
bool batch_check_warm_up(const Batch *batch, Error *error);

/* A hash of everything that a row's attempts depend on, except the time limits. */
uint64_t batch_question(const Batch *batch, size_t index);
/* As batch_question, but only of the row's puzzle, its terms, the pins and the goal. */
uint64_t batch_puzzle(const Batch *batch, size_t index);

/* Appends the row's best start to the journal, if the batch has a journal. `work` is the attempt
 * just made, or zeroed for none. `found` says that this run found the start, and did not take it
 * from a file. */
void batch_journal_row(const Batch *batch, size_t index, RowResult work, bool found);

/* Whether the rows take turns, as solver/batch/schedule.h describes. If not, each row has one
 * attempt, under its own limit. */
static inline bool batch_is_sliced(const Batch *batch) {
    return batch->budget > 0 || (isinf(batch->seconds) && batch->work == 0);
}

#endif
