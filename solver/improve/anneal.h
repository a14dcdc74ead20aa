/* Improves an inexact start by flipping one cell at a time, near the cells that it gets wrong. */
#ifndef RETROLIFE_SOLVER_IMPROVE_ANNEAL_H
#define RETROLIFE_SOLVER_IMPROVE_ANNEAL_H

#include "solver/state/search_state.h"

/* `chain` must be what its start leads to. It is replaced by the best chain that annealing meets,
 * as score_compare judges. */
void anneal_chain(SearchState *search, Chain *chain);

/* Anneals the chain's oldest generation, to lower its number of misses. That is much quicker than
 * repairing the misses, but less thorough. */
void anneal_misses(SearchState *search, Chain *chain);

#endif
