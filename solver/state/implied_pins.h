/* What pins imply for newer generations: a cell whose window is pinned dead all but two cells, for
 * one, is as good as pinned dead itself. */
#ifndef RETROLIFE_SOLVER_STATE_IMPLIED_PINS_H
#define RETROLIFE_SOLVER_STATE_IMPLIED_PINS_H

#include "pins/pin_map.h"

/* Pins each free cell, from the oldest generation to `newest`, that comes out the same whatever the
 * free cells of its window are. Exactly the same starts obey the pins afterwards. */
void implied_pins_add(PinMap *pins, int newest);

#endif
