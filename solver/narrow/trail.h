/* A frontier's states as they were at every 32nd step. From them the choices of a finished chain
 * can be read, and a frontier that has died out can go back and try again. */
#ifndef RETROLIFE_SOLVER_NARROW_TRAIL_H
#define RETROLIFE_SOLVER_NARROW_TRAIL_H

#include "solver/narrow/frontier.h"

enum { TRAIL_SPACING = 32 }; /* as many as a Tally has choices */

/* Zeroed, it is empty. */
typedef struct {
    States *stops;
    size_t count, capacity;
    size_t states; /* in all the stops */
} Trail;

void trail_free(Trail *trail);

/* Call it before the first step, and whenever the step is a multiple of TRAIL_SPACING. If the trail
 * then holds more than `most` states, it forgets those that have no descendants. */
void trail_add(Trail *trail, Frontier *frontier, size_t most);

/* Takes the frontier back to the last stop that is not after `step`. */
void trail_go_back(Trail *trail, Frontier *frontier, int step);

/* Sets the cells that the likeliest chain in one of the frontier's states has chosen to be alive.
 */
void trail_read(const Trail *trail, const Frontier *frontier, Tally tally, const Space *space,
                Chain *chain);

#endif
