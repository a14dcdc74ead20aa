/* Goes as far back as time allows, a generation at a time. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_CLIMB_H
#define RETROLIFE_SOLVER_ANALYSIS_CLIMB_H

#include "solver/question.h"
#include "solver/search/solver_cache.h"

/* The deepest exact chain so far, and the puzzle that it solves. Zeroed before first use. */
typedef struct {
    Puzzle puzzle;
    Chain chain; /* its depth is 0 if there is none */
} Record;

void record_free(Record *record);

/* Borrows all that it points to. */
typedef struct {
    const Pins *pins;  /* the list behind the question's */
    bool fixed_margin; /* otherwise, on the plane, it grows as needed */
    void (*recorded)(void *context, const Record *record); /* with the question's context */
} Climb;

/* Starts from the question's hint if that solves its puzzle, and otherwise from delta 1. Returns
 * how the search for one generation more ended, under the terms that it leaves in `last`; or, at
 * the limit on delta, that of the record. */
Verdict climb_run(SolverCache *cache, const Question *question, const Climb *climb, Record *record,
                  Space *last);

#endif
