/* A start for a row whose search under pins ended with nothing better than an empty board.
 * Annealing may end on a start that breaks a pin, and then the search has nothing to show for its
 * time. */
#ifndef RETROLIFE_SOLVER_BATCH_SALVAGE_H
#define RETROLIFE_SOLVER_BATCH_SALVAGE_H

#include "life/pin_map.h"
#include "life/puzzle.h"
#include "solver/deadline.h"

/* Kills cells of a start that was found without the pins, until its chain has no live cell that is
 * pinned dead. Each time it takes the cell whose death does least harm. If time runs out, the start
 * may still break a pin. */
void salvage_start(const Puzzle *puzzle, const PinMap *pins, Board *start, Deadline deadline);

#endif
