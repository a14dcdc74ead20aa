/* One list of pins, resolved for puzzles of one space and any delta, as the rows of a batch are. A
 * pin on `start` lies in another generation for each delta. Any thread may ask for a map. */
#ifndef RETROLIFE_PINS_DELTA_PINS_H
#define RETROLIFE_PINS_DELTA_PINS_H

#include "pins/pin_map.h"

typedef struct DeltaPins DeltaPins;

/* Copies the pins. */
DeltaPins *delta_pins_new(const Pins *pins, Space space);
void delta_pins_free(DeltaPins *maps);

/* The maps last as long as `maps` does. */
const PinMap *delta_pins_hard(DeltaPins *maps, int delta);
/* NULL if no cell is preferred at this delta. */
const PinMap *delta_pins_soft(DeltaPins *maps, int delta);

#endif
