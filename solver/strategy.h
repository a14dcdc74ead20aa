/* The three strategies. Each works until the inquiry is decided or out of time, and leaves its
 * deepest attempt in the inquiry's `work`. */
#ifndef RETROLIFE_SOLVER_STRATEGY_H
#define RETROLIFE_SOLVER_STRATEGY_H

#include "solver/inquiry.h"

/* Belief propagation and repair, with attempts at a proof between failures. */
void strategy_guided(Inquiry *inquiry);

/* PicoSAT alone, one generation at a time, backtracking out of dead ends. */
void strategy_stepwise(Inquiry *inquiry);

/* One formula for the whole chain, with life at first confined near the next generation's. */
void strategy_whole(Inquiry *inquiry);

#endif
