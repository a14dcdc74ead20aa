/* Gets rid of the cells that a generation still misses after its move, by making moves round them
 * from a few generations newer. Failing proves nothing. */
#ifndef RETROLIFE_SOLVER_GUIDED_REWORK_H
#define RETROLIFE_SOLVER_GUIDED_REWORK_H

#include "solver/guided/move.h"

/* Reworks until the generation is exact, or until `tries` in a row have gained nothing. One miss
 * may fade or may spoil dozens of cells, so after failing it leaves the try that does the target
 * least harm. True if the generation is exact. */
bool rework_generation(const ChainBuilder *builder, Chain *chain, int generation, int tries);

#endif
