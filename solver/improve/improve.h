/* Makes a whole chain better, one try at a time. It works on the chain's most serious kind of
 * fault: broken pins, then wrong cells, then unmet soft pins, then changes from the hint. Every try
 * is judged by replaying its start, and is kept only if it is no worse. */
#ifndef RETROLIFE_SOLVER_IMPROVE_IMPROVE_H
#define RETROLIFE_SOLVER_IMPROVE_IMPROVE_H

#include "solver/improve/score.h"

enum { IMPROVER_WAYS = 8 };

/* It belongs to one thread at a time. Release it with improver_free. */
typedef struct {
    SearchState *search;
    Chain chain; /* the best so far; it is what its start leads to */
    Score score;
    int fruitless; /* how many of the latest tries have gained nothing */
    struct {
        int64_t work; /* so far; work that gained something counts for less */
        float penalty;
    } ways[IMPROVER_WAYS];
} Improver;

/* Offers a start, and returns its score. A zeroed improver takes any start, and otherwise only a
 * better one. */
Score improver_offer(Improver *improver, SearchState *search, const Board *start);
void improver_free(Improver *improver);

/* One try, or on a large board one in each tile that has the fault. True if the chain is better.
 * The chain must have some fault. */
bool improver_try(Improver *improver);

#endif
