/* The number of distinct starts of a puzzle, under its pins. */
#ifndef RETROLIFE_SOLVER_COUNT_H
#define RETROLIFE_SOLVER_COUNT_H

#include "solver/frontier.h"
#include "solver/question.h"
#include "solver/solver.h"

typedef struct {
    Count starts;
    bool exact;     /* otherwise there are at least that many */
    bool too_large; /* it stopped early, since its formula would not fit in memory */
} Census;

/* Stops at the question's deadline, or on finding more than `limit` (0: no limit). */
Census count_starts(Solver *solver, const Question *question, uint64_t limit);

enum { CENSUS_TEXT = 56 };

/* "2680", or "at least 2680". */
void census_describe(Census census, char text[CENSUS_TEXT]);

#endif
