/* A frontier's states as they were at every 32nd step. Each such copy is called a stop. The choices
 * of a finished chain can be read from the stops, and a frontier that has died out can go back to a
 * stop and try again. */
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

/* Takes the `tally` of one of the frontier's states, and sets the cells of `chain` as that state's
 * likeliest chain chose them. */
void trail_read(const Trail *trail, const Frontier *frontier, Tally tally, const Space *space,
                Chain *chain);

#endif
