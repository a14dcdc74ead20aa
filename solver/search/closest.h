/* The best that can be offered when no exact chain is found: few wrong cells, and no broken pin.
 * SEARCH_BY_CLOSEST works on that chain in its turns, and may make it exact. */
#ifndef RETROLIFE_SOLVER_SEARCH_CLOSEST_H
#define RETROLIFE_SOLVER_SEARCH_CLOSEST_H

#include "solver/state/search_state.h"

/* Ends every search. If the policy wants a closest chain, the rest of the run's time goes to
 * improving it. That begins from the search's answer and from its unfinished `work`. */
void closest_finish(SearchState *search);

#endif
