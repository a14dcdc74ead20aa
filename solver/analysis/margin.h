/* After a search on the plane has failed, finds out whether a wider margin would do. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_MARGIN_H
#define RETROLIFE_SOLVER_ANALYSIS_MARGIN_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* Whether the puzzle has a margin, and a wider one is allowed. */
bool margin_can_grow(const Puzzle *puzzle);

/* Searches with a wide margin, and then with narrower ones for as long as it finds exact chains.
 * Returns the narrowest margin that a chain was found to fit, which may be the puzzle's own, or -1
 * if no chain was found. `chain` gets that chain. `pins` is the list that the question's PinMap was
 * made from. */
int margin_needed(SolverCache *cache, const Question *question, const Pins *pins, Chain *chain);

#endif
