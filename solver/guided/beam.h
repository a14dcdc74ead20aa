/* Beam search: many chains are kept at each depth, and the likeliest of them are taken further.
 *
 * The chain builder follows one chain, and learns that a choice was poor only when an older
 * generation fails. Here the chains compete at every generation, so a poor choice loses long before
 * it would fail. Failing proves nothing. */
#ifndef RETROLIFE_SOLVER_GUIDED_BEAM_H
#define RETROLIFE_SOLVER_GUIDED_BEAM_H

#include "solver/guided/move.h"

/* Whether a beam can work under the search's terms, and on a board of that size. */
bool beam_supports(const SearchState *search);

/* How many tries a generation should get after so many attempts have failed. */
int beam_tries(const Policy *policy, int failures);

/* Takes the search's `work`, which must be exact, back to the start, with about so many tries at
 * each generation. Returns 0 on success. Otherwise it returns the generation that it could not make
 * exact, whose best guess is in `work`. The result is the same on any number of threads. */
int beam_build(const ChainBuilder *builder, int tries, int threads);

#endif
