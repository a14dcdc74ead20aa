/* Runs the turns of a search's methods, on any number of threads.
 *
 * Turns are numbered, and the answer does not depend on how many threads there are, or on how fast
 * each runs. The first guided round that finds a chain wins, and waits for no SAT turn. A chain
 * from a SAT turn wins only if the rounds that are planned without knowing of it all fail. Among
 * proofs, the first by number wins. If time runs out first, any answer is taken. */
#ifndef RETROLIFE_SOLVER_SEARCH_PORTFOLIO_H
#define RETROLIFE_SOLVER_SEARCH_PORTFOLIO_H

#include "solver/state/search_state.h"

/* Works until the search is over. If it is undecided, its `work` is the furthest that any turn got.
 * A `work` that has begun is taken as the best chain of the rounds before the run's first. */
void portfolio_run(SearchState *search);

#endif
