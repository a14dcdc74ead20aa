/* Removes the misses that a generation still has after its move. A rework chooses the cells round a
 * miss again, beginning a few generations newer. A rework that fails proves nothing. */
#ifndef RETROLIFE_SOLVER_GUIDED_REWORK_H
#define RETROLIFE_SOLVER_GUIDED_REWORK_H

#include "solver/guided/move.h"

/* Reworks until the generation is exact, or until about `tries` in a row have gained nothing. True
 * if the generation is exact.
 *
 * Played forward, one miss may fade away or may spoil dozens of cells. So on failure the chain is
 * left as the try that gets the fewest cells of the target wrong. */
bool rework_generation(const ChainBuilder *builder, Chain *chain, int generation, int tries);

#endif
