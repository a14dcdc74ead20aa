/* Solves many puzzles on several threads. The answers do not depend on how many. */
#ifndef RETROLIFE_BATCH_POOL_H
#define RETROLIFE_BATCH_POOL_H

#include "batch/selection.h"
#include "solver/question.h"

typedef struct {
    size_t done, exact;
    size_t impossible; /* proved, with or without pins */
    size_t pinless;    /* rows for which no start was found that obeys the pins */
    size_t wrong_cells;
} Tally;

/* Borrows all that it points to. */
typedef struct {
    const PuzzleSet *puzzles;
    Rows rows;
    const Pins *pins;
    Method method;
    double seconds; /* for each puzzle */
    bool minimise;
    int jobs; /* 0 for all the cores that the process may use */

    /* Called after each puzzle, from any of the threads but from one at a time. */
    void (*progress)(void *context, const Tally *tally);
    void *context;
} Batch;

/* Fills the empty set `starts` with a row for each of the batch's, in order. */
Tally pool_solve(const Batch *batch, PuzzleSet *starts);

#endif
