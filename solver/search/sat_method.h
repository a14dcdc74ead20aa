/* Ways of searching by SAT alone that can stop and carry on, so that they can share the time. Each
 * run belongs to one search, and to one thread at a time. */
#ifndef RETROLIFE_SOLVER_SEARCH_SAT_METHOD_H
#define RETROLIFE_SOLVER_SEARCH_SAT_METHOD_H

#include "solver/search/search_state.h"

typedef struct {
    void *(*begin)(SearchState *search);
    /* Works on for about this many decisions, unless the search is over sooner. */
    void (*advance)(void *run, int decisions);
    void (*end)(void *run);
} SatMethod;

/* One generation at a time, backtracking out of dead ends. */
extern const SatMethod SAT_STEPWISE;
/* One formula for the chain, with life at first confined near the next generation's. */
extern const SatMethod SAT_CONFINED;
/* One formula with nothing but the puzzle and its pins, for the engine that is best at long
 * searches. Unless that suits the question, it goes only one generation past the search's
 * `exact_to`, and looks for a contradiction near the pins first. */
extern const SatMethod SAT_PLAIN;

/* SAT_PLAIN's `begin`, for another engine. */
void *sat_plain_begin_with(SearchState *search, SatEngine engine);

/* Whether the whole chain is within its reach: the board is small, or the pins are tight. */
bool sat_plain_suits(const SearchState *search);
/* Whether so many cells are pinned that propagation fixes much of the rest. */
bool sat_plain_is_tight(const SearchState *search);

#endif
