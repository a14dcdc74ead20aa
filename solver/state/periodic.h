/* The past of a still life, an oscillator or a spaceship, which needs no search. */
#ifndef RETROLIFE_SOLVER_STATE_PERIODIC_H
#define RETROLIFE_SOLVER_STATE_PERIODIC_H

#include "life/puzzle.h"

/* If the target comes again within `longest_period` steps, in place or moved, gives the board that
 * its cycle had `delta` steps earlier. That board may not fit the margin, so the caller must replay
 * it. */
bool periodic_start(Space space, const Board *target, int delta, int longest_period, Board *start);

#endif
