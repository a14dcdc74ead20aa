/* After a search on the plane has failed, finds out whether a wider margin would do. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_MARGIN_H
#define RETROLIFE_SOLVER_ANALYSIS_MARGIN_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* Whether the puzzle has a margin, and a wider one is allowed. */
bool margin_can_grow(const Puzzle *puzzle);

/* Searches with a wide margin, and then with narrower ones for as long as it finds exact chains.
 * Returns the narrowest margin that a chain was found to fit, or -1 if none was found. That may be
 * the puzzle's own margin. `chain` gets the chain. `pins` is the list behind the question's pins.
 */
int margin_needed(SolverCache *cache, const Question *question, const Pins *pins, Chain *chain);

#endif
