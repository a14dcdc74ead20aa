/* Belief propagation's estimate of each cell's chance of being alive, given the next generation of
 * a chain. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_LIKELIHOOD_H
#define RETROLIFE_SOLVER_ANALYSIS_LIKELIHOOD_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* Calls the question's `believed` for each generation whose child is in the chain. Unlike a search,
 * it uses no reinforcement, so the cells that could go either way stay in doubt. */
void likelihood_survey(SolverCache *cache, const Question *question, const Chain *chain);

/* A survey takes the whole board at once, at 600 bytes a cell. */
bool likelihood_fits(Space space);

#endif
