/* Works out which pin has the last word on each cell, quickly however many pins overlap. */
#ifndef RETROLIFE_PINS_PIN_RESOLVE_H
#define RETROLIFE_PINS_PIN_RESOLVE_H

#include "pins/pins.h"

/* What to work out for one generation. It borrows all that it points to. */
typedef struct {
    const Pins *pins;
    Space space;
    int generation;
    bool ignored[PIN_STATE_COUNT]; /* pins, and drawn cells, of these states are passed over */
    const Board *cells;            /* only these are looked at; NULL for all */
    int delta; /* the generation of the pins on the start; 0 passes over those pins */
    bool soft; /* look at the soft pins in place of the hard ones; free pins count for both */

    /* The results, each of which may be NULL. They are added to, and not cleared first. */
    Board *by_state[PIN_STATE_COUNT]; /* the cells whose last pin has that state */
    bool *has_last_word;              /* by pin: it is the last pin of some cell */
} PinResolution;

void pins_resolve(const PinResolution *resolution);

/* Bit g is set if the pins that apply to generation g differ from those of the next older one.
 * Pins on the start are left out of account. */
uint64_t pins_generation_changes(const Pins *pins);

/* Drops the pins that have no effect left. */
void pins_prune(Pins *pins, Space space);

#endif
