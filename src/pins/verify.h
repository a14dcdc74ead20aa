/* The check behind the word "solved": the rule applied cell by cell, by code that shares only
 * the rule's definition with the fast step and the solver. */
#ifndef RETROLIFE_PINS_VERIFY_H
#define RETROLIFE_PINS_VERIFY_H

#include "life/puzzle.h"
#include "pins/pin_map.h"

/* True if every generation of the chain is a parent of the next, the newest is the target, and no
 * cell breaks a pin, leaves its room, or goes against the symmetry or the limit on the start. */
bool verify_chain(const Puzzle *puzzle, const PinMap *pins, const Chain *chain);

#endif
