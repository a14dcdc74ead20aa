/* An exact chain whose start lies far from those that are known. An alternative changes as few
 * cells as it can; this changes as many. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_DIFFERENT_H
#define RETROLIFE_SOLVER_ANALYSIS_DIFFERENT_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* `known` are starts of the question's puzzle, at least one. Returns the distance to the nearest of
 * them, or 0 if no other start was found, which proves nothing. */
int different_find(SolverCache *cache, const Question *question, const Board *known, int count,
                   Chain *chain);

#endif
