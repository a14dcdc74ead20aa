/* Runs the turns of a search's methods, on any number of threads.
 *
 * Turns are numbered, and the answer does not depend on how many threads there are, or on how fast
 * each runs. The lowest-numbered guided round that finds a chain wins, and waits for no SAT turn. A
 * chain from a SAT turn wins only if every guided round fails that is planned before the planner
 * sees that turn. Among proofs, the lowest-numbered wins. If time runs out first, any answer is
 * taken.
 *
 * In this module, a "SAT turn" is a turn of any method but guided rounds. */
#ifndef RETROLIFE_SOLVER_SEARCH_PORTFOLIO_H
#define RETROLIFE_SOLVER_SEARCH_PORTFOLIO_H

#include "solver/state/search_state.h"

/* Works until the search is over. If the search ends undecided, its `work` is the furthest chain
 * that any turn reached. If `work` already has generations, it is taken as the best chain of
 * earlier slices. */
void portfolio_run(SearchState *search);

#endif
