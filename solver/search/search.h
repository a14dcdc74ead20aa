/* Answers a question with a chain, the closest chain, or a proof that there is none. */
#ifndef RETROLIFE_SOLVER_SEARCH_SEARCH_H
#define RETROLIFE_SOLVER_SEARCH_SEARCH_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

void search_run(SolverCache *cache, const Question *question, Answer *answer);
/* The same for a search that is made in slices. `lead` is the furthest that the earlier slices got,
 * or has depth 0, and the run's `first_round` counts their rounds. An undecided search leaves its
 * own furthest chain in `lead`. That chain is exact but perhaps for its oldest generation. */
void search_carry_on(SolverCache *cache, const Question *question, Chain *lead, Answer *answer);

#endif
