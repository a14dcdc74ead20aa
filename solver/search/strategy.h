/* The strategies that solver/question.h lists. Each works until the search is decided or out of
 * time, and ends with closest_finish. */
#ifndef RETROLIFE_SOLVER_SEARCH_STRATEGY_H
#define RETROLIFE_SOLVER_SEARCH_STRATEGY_H

#include "solver/search/search_state.h"

#define DECLARE_STRATEGY(NAME, name) void strategy_##name(SearchState *search);
STRATEGIES(DECLARE_STRATEGY)

#endif
