/* Goes as far back as time allows. It adds one generation at a time to its record, and when that
 * stalls, a beam search begins again from the target. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_CLIMB_H
#define RETROLIFE_SOLVER_ANALYSIS_CLIMB_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* The deepest chain so far, and the puzzle that it is for. Zeroed before first use. */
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
    int most_wrong; /* cells of the target that a record may get wrong */
} Climb;

/* How a climb ended. */
typedef struct {
    bool proved; /* that there is no start deeper than the record */
    Claim claim; /* the terms of that proof, whose margin may be wider than the record's */
} Summit;

/* Starts from the question's hint if that solves its puzzle, and otherwise from delta 1. It passes
 * over a delta that is proved to have no start, unless the proof covers the deeper ones too. If the
 * question always wants a chain, it gives up after half the time unless it has a record, so that
 * the caller can look for the closest one. If wrong cells are allowed, it first goes as far as it
 * soon can without any, and proves nothing. */
Summit climb_run(SolverCache *cache, const Question *question, const Climb *climb, Record *record);

#endif
