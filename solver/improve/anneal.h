/* Improves an inexact start by flipping one cell at a time, near the cells that it gets wrong. */
#ifndef RETROLIFE_SOLVER_IMPROVE_ANNEAL_H
#define RETROLIFE_SOLVER_IMPROVE_ANNEAL_H

#include "solver/state/search_state.h"

/* `chain` is what its start leads to. It becomes the chain met on the way that breaks the fewest
 * pins, and then has the fewest wrong cells. */
void anneal_chain(SearchState *search, Chain *chain);

/* Lowers the misses of the chain's oldest generation in the same way. That is much quicker than
 * repairing them, but less thorough. */
void anneal_misses(SearchState *search, Chain *chain);

#endif
