/* Improves an inexact start by flipping one cell at a time. */
#ifndef RETROLIFE_SOLVER_SEARCH_ANNEAL_H
#define RETROLIFE_SOLVER_SEARCH_ANNEAL_H

#include "life/target.h"
#include "solver/search/search_state.h"

/* Leaves in `start` the one met that breaks the fewest pins and then has the fewest wrong cells.
 *
 * One flip can change dozens of wrong cells, so by themselves they give little direction. Given the
 * `child` that the start nearly produces, it keeps near that, and so moves the few misses about
 * until they lie where they do little harm. */
void anneal_start(SearchState *search, const Target *target, const Board *child, Board *start);

#endif
