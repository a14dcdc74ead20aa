/* Plays a pattern forward any number of generations, skipping ahead once it repeats. */
#ifndef RETROLIFE_LIFE_FORWARD_H
#define RETROLIFE_LIFE_FORWARD_H

#include "life/pattern.h"

#include <stdatomic.h>

enum { FORWARD_MOST_STEPS = 1000000000, FORWARD_MOST_CELLS = 20000 };

/* On the plane the box grows as needed, and follows a pattern that has left it far behind. With
 * open edges it loses a cell a side at each step. False, leaving the pattern at some generation on
 * the way, if nothing is left of an open box or the plane comes to hold more than
 * FORWARD_MOST_CELLS, and twice what it held after MAX_DELTA steps. False too once
 * `cancelled`, which may be NULL, is set. */
bool forward_play(Pattern *pattern, int steps, const atomic_bool *cancelled);

#endif
