/* Refines an exact chain: the chain stays exact, and comes nearer to what the user prefers. Each
 * better chain becomes the search's answer and is shown. */
#ifndef RETROLIFE_SOLVER_SEARCH_REFINE_H
#define RETROLIFE_SOLVER_SEARCH_REFINE_H

#include "solver/state/search_state.h"

/* If the answer mends a hint, looks briefly for a mend that changes fewer cells of the start. */
void refine_mend(SearchState *search);

/* Meets as many of the problem's soft pins as it can. `solve` is the search for an exact chain. */
void refine_soft(SearchState *search,
                 void (*solve)(SolverCache *cache, const Question *question, Answer *answer));

#endif
