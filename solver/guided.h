/* The guided strategy: belief propagation chooses each parent, PicoSAT makes it exact, and where
 * that fails the neighbourhood is reworked from a few generations newer. Failing proves nothing. */
#ifndef RETROLIFE_SOLVER_GUIDED_H
#define RETROLIFE_SOLVER_GUIDED_H

#include "solver/guide.h"

/* Makes the chain exact back to `guide->delta`, mending the generations that it has and adding the
 * others; board[0] must be the target. Returns 0 on success. Otherwise it returns the generation
 * that it could not make exact, whose best guess is in the chain. */
int guided_complete(const Guide *guide, Chain *chain);

/* Quickly guesses the generations that the chain lacks, exact or not. */
void guided_rough_out(const Guide *guide, Chain *chain);

/* Adds one generation, as belief propagation alone would have it. */
void guided_guess(const Guide *guide, Chain *chain, int sweeps);

#endif
