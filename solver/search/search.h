/* Answers a question with a chain, the closest chain, or a proof that there is none. */
#ifndef RETROLIFE_SOLVER_SEARCH_SEARCH_H
#define RETROLIFE_SOLVER_SEARCH_SEARCH_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

void search_run(SolverCache *cache, const Question *question, Answer *answer);

#endif
