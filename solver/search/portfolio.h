/* Runs the turns of the default strategy, on any number of threads.
 *
 * Turns are numbered, and the answer is that of the first turn, by number, that decides the search.
 * A later one that decides sooner waits for those before it, unless time runs out. So the answer
 * does not depend on how many threads there are, or on how fast each runs. */
#ifndef RETROLIFE_SOLVER_SEARCH_PORTFOLIO_H
#define RETROLIFE_SOLVER_SEARCH_PORTFOLIO_H

#include "solver/search/search_state.h"

/* Works until the search is over. If it is undecided, its `work` is the furthest that any turn got.
 */
void portfolio_run(SearchState *search);

#endif
