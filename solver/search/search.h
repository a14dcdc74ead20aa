/* Answers a question with a chain, the closest chain, or a proof that there is none. */
#ifndef RETROLIFE_SOLVER_SEARCH_SEARCH_H
#define RETROLIFE_SOLVER_SEARCH_SEARCH_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

void search_run(SolverCache *cache, const Question *question, Answer *answer);
/* As search_run, for a search that is made in slices. `lead` is the furthest chain of the earlier
 * slices, or has depth 0. The run's `first_round` counts the rounds of those slices. An undecided
 * search leaves its own furthest chain in `lead`. Only the oldest generation of that chain may be
 * inexact. */
void search_carry_on(SolverCache *cache, const Question *question, Chain *lead, Answer *answer);

#endif
