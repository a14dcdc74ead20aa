/* Makes an exact chain's start as small as it can be. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_MINIMISE_H
#define RETROLIFE_SOLVER_ANALYSIS_MINIMISE_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* Lowers the start's population step by step until time is up, and passes each smaller chain to the
 * question's `progress`. The chain stays exact and obeys the pins throughout. True if it is proved
 * that no start is smaller. */
bool minimise_population(SolverCache *cache, const Question *question, Chain *chain);

#endif
