/* Proofs by SAT. These formulas fix only the target, the kept generations and the pins, so refuting
 * one is a proof. Each call either settles its question or gives up after `decisions`. */
#ifndef RETROLIFE_SOLVER_STATE_PROVE_H
#define RETROLIFE_SOLVER_STATE_PROVE_H

#include "solver/state/search_state.h"

/* Solves the cached formula for the whole board back to `generation`, with the pins assumed. A
 * model becomes the search's `work`, and is offered if it reaches the start. */
SatResult prove_whole(SearchState *search, int generation, int decisions);

/* Asks the rule to hold only in `window`, back to `generation`. Contradictions are nearly always
 * local, so this is refuted far sooner than the whole board. SAT_YES says nothing about the
 * puzzle. */
SatResult prove_window(SearchState *search, Box window, int generation, int decisions);

/* Solves a formula for the whole board back to `generation`, under the pins and whatever else the
 * caller has assumed. A model is taken as by prove_whole; a refutation is left to the caller. */
SatResult prove_solve(SearchState *search, Formula *formula, int generation, int decisions);

#endif
