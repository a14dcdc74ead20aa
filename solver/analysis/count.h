/* The number of distinct starts of a puzzle, under its pins. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_COUNT_H
#define RETROLIFE_SOLVER_ANALYSIS_COUNT_H

#include "solver/narrow/narrow_problem.h"
#include "solver/question.h"
#include "solver/state/solver_cache.h"

typedef struct {
    Count starts;
    bool exact;     /* otherwise there are at least that many */
    bool too_large; /* it stopped early, since its formula would not fit in memory */
} StartCount;

/* Stops at the question's deadline, or on finding more than `limit` (0: no limit). */
StartCount count_starts(SolverCache *cache, const Question *question, uint64_t limit);

enum { START_COUNT_TEXT = 56 };

/* "2680", or "at least 2680". */
void start_count_describe(StartCount counted, char text[START_COUNT_TEXT]);

#endif
