/* The methods that share a search's time, each in its turns. */
#ifndef RETROLIFE_SOLVER_STATE_SEARCH_METHOD_H
#define RETROLIFE_SOLVER_STATE_SEARCH_METHOD_H

#include "solver/state/search_state.h"

/* The table of methods. Each is a SearchMethod called SEARCH_BY_NAME, and has an option NAME_share.
 */
#define METHODS(X)                                                                                 \
    X(GUIDED, guided)                                                                              \
    X(PLAIN, plain)                                                                                \
    X(DUET, duet)                                                                                  \
    X(CLOSEST, closest)                                                                            \
    X(STEPWISE, stepwise)                                                                          \
    X(CONFINED, confined)                                                                          \
    X(TREE, tree)                                                                                  \
    X(SAMPLE, sample)

#define METHOD_CONSTANT(NAME, name) METHOD_##NAME,
typedef enum { METHODS(METHOD_CONSTANT) METHOD_COUNT } MethodId;

/* What is known when a turn is planned. */
typedef struct {
    bool suits_sat, tight; /* see sat_plain_suits and sat_plain_is_tight */
    int rounds;            /* guided rounds whose results are known */
    /* Some chain is exact back to this generation. */
    int exact_to;
    int rounds_planned; /* guided rounds, including those that may still be running */
    int guided_to;      /* the oldest generation that a guided round was the first to reach */
    bool duet_begun;    /* SEARCH_BY_DUET has had a turn planned */
} Standing;

typedef struct {
    Strategy shown_as;
    /* Whether the method can work under the problem's terms, and on a board of that size. NULL if
     * it always can. */
    bool (*supports)(const SearchState *search);
    /* The percentage of its share of the time that the method should have now. NULL means 100. */
    int (*percent_now)(const SearchState *search, Standing standing);

    /* Every method but guided rounds carries on from turn to turn, and has these three functions.
     * `begin` returns the method's state, `run`, which belongs to one search and to one thread at a
     * time. `advance` does about as much work as `decisions` SAT decisions. */
    void *(*begin)(SearchState *search);
    void (*advance)(void *run, int decisions);
    void (*end)(void *run);
} SearchMethod;

#define DECLARE_METHOD(NAME, name) extern const SearchMethod SEARCH_BY_##NAME;
METHODS(DECLARE_METHOD)

/* SEARCH_BY_PLAIN's `begin`, for another engine. */
void *sat_plain_begin_with(SearchState *search, SatEngine engine);

/* Whether SAT has a fair chance with the whole chain: the board is small, or the pins are tight. */
bool sat_plain_suits(const SearchState *search);
/* Whether so many cells are pinned that propagation fixes much of the rest. */
bool sat_plain_is_tight(const SearchState *search);

#endif
