/* The best that can be offered when no exact chain is found: few wrong cells, and no broken pin. */
#ifndef RETROLIFE_SOLVER_SEARCH_CLOSEST_H
#define RETROLIFE_SOLVER_SEARCH_CLOSEST_H

#include "solver/search/chain_builder.h"

/* Makes a start of the search's unfinished `work`, anneals it on its forward error, and offers it.
 * The builder first guesses the generations that the work lacks. */
void closest_from_work(SearchState *search, const ChainBuilder *builder);

/* The end of every search: spends what is left of the question's time on the closest chain, if
 * one is wanted. */
void closest_finish(SearchState *search);

#endif
