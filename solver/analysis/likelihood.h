/* How likely belief propagation thinks each cell of a chain, given the generation after it. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_LIKELIHOOD_H
#define RETROLIFE_SOLVER_ANALYSIS_LIKELIHOOD_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* Tells the question's `believed` of each generation whose child is in the chain. Unlike a search,
 * it lets no cell commit itself, so those that could go either way stay in doubt. */
void likelihood_survey(SolverCache *cache, const Question *question, const Chain *chain);

/* A survey takes the whole board at once, at 600 bytes a cell. */
bool likelihood_fits(Space space);

#endif
