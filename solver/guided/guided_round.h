/* One round of the guided search: a chain built from the target back, and if that fails, a try at a
 * local proof. Rounds share nothing, so they can run on any thread. */
#ifndef RETROLIFE_SOLVER_GUIDED_GUIDED_ROUND_H
#define RETROLIFE_SOLVER_GUIDED_GUIDED_ROUND_H

#include "solver/state/search_state.h"

/* `best` is the furthest that any method has got, or NULL: a chain that is exact but perhaps for
 * its oldest generation. The round leaves its own in the search's `work`. */
void guided_round(SearchState *search, int round, const Chain *best);

/* Takes back every change to the hint's start, or every live cell, that the exact chain in `work`
 * can do without, and offers it. */
void guided_round_tidy(SearchState *search);

#endif
