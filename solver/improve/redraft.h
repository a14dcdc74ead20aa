/* One try at a better whole chain. A region is chosen again in every generation, and the demand
 * that the chain fails is made soft. Missing a cell of a soft demand only costs some log odds, so
 * belief propagation gives up the cells that are hardest to meet. */
#ifndef RETROLIFE_SOLVER_IMPROVE_REDRAFT_H
#define RETROLIFE_SOLVER_IMPROVE_REDRAFT_H

#include "solver/improve/score.h"

typedef enum {
    REDRAFT_EXACT,   /* every generation leads to the next */
    REDRAFT_ROUGH,   /* some generation does not, but the start may still be worth replaying */
    REDRAFT_FAILED,  /* there is no start; a lower penalty might give one */
    REDRAFT_NO_GAIN, /* it stopped early, since the parent that it chose was no better */
} RedraftEnding;

/* `chain` is what its start leads to, and has the fault that the function works on. Afterwards only
 * its start counts. `penalty` is the log odds for missing one cell. */
typedef RedraftEnding Redraft(SearchState *search, Chain *chain, float penalty);

/* The next four are for broken pins and wrong cells. This one takes a wide region, in which the
 * target is soft only near the pins. */
Redraft redraft_over_pins;
/* Takes a wide region, in which all the target is soft. */
Redraft redraft_wide;
/* Takes the whole board. */
Redraft redraft_whole;
/* Takes a narrow region, whose older generations change only where they must. */
Redraft redraft_narrow;

/* For unmet soft pins. */
Redraft redraft_soft_wide, redraft_soft_narrow;

/* For changes from the hint. It mends the hint again, with the hint's own start as a soft pin. The
 * hint must have a fault. */
Redraft redraft_hint;

#endif
