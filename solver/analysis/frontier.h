/* Counts a narrow board's parents without listing them. Cells are chosen in order, and partial
 * parents that agree on every cell that a later window still needs are counted together. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_FRONTIER_H
#define RETROLIFE_SOLVER_ANALYSIS_FRONTIER_H

#include "pins/pin_map.h"
#include "solver/deadline.h"

__extension__ typedef unsigned __int128 Count;

/* The parents of `child`, but for `dont_care` (which may be NULL), that obey the pins of
 * `generation`. False if the board is too wide, the number too large, or time ran out. */
bool frontier_count(const PinMap *pins, int generation, const Board *child, const Board *dont_care,
                    Deadline deadline, Count *count);

#endif
