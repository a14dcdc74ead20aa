/* What pins imply for newer generations. For example, if seven cells of a window are pinned dead,
 * the centre must be dead in the next generation. */
#ifndef RETROLIFE_SOLVER_STATE_IMPLIED_PINS_H
#define RETROLIFE_SOLVER_STATE_IMPLIED_PINS_H

#include "pins/pin_map.h"

/* The next state of a window's centre, given a bit for each cell that is alive and for each that is
 * free. PIN_FREE if that state depends on the free cells. */
PinState implied_child(const Rule *rule, unsigned alive, unsigned free_cells);

/* Pins each free cell whose state is decided by the pinned cells of its window a generation
 * earlier. It works from the oldest generation to `newest`. Exactly the same starts obey the pins
 * afterwards. */
void implied_pins_add(PinMap *pins, int newest);

#endif
