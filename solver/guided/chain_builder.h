/* Builds a chain from the target back: belief propagation chooses each parent, PicoSAT makes it
 * exact, and where that fails the neighbourhood is reworked from a few generations newer. Failing
 * proves nothing. Only the guided strategy and its helpers use this. */
#ifndef RETROLIFE_SOLVER_GUIDED_CHAIN_BUILDER_H
#define RETROLIFE_SOLVER_GUIDED_CHAIN_BUILDER_H

#include "solver/guided/move.h"

/* Makes the chain exact back to `oldest`, mending the generations that it has and adding
 * the others; board[0] must be the target. Returns 0 on success. Otherwise it returns the
 * generation that it could not make exact, whose best guess is in the chain. */
int chain_builder_complete(const ChainBuilder *builder, Chain *chain, int oldest);
/* Chooses the chain's oldest generation anew and repairs it, with no rework. */
void chain_builder_choose_oldest(const ChainBuilder *builder, Chain *chain);
/* Quickly guesses the generations that the chain lacks, exact or not. */
void chain_builder_guess_rest(const ChainBuilder *builder, Chain *chain);
/* Adds one generation, as belief propagation alone would have it. */
void chain_builder_guess_next(const ChainBuilder *builder, Chain *chain, int sweeps);
/* The chain is exact back to this generation. It is shown only if no earlier one was, so that the
 * boards in view do not flicker. */
void chain_builder_note_progress(const ChainBuilder *builder, const Chain *chain, int generation);

#endif
