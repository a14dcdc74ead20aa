/* Pins as the user gave them: a list in which a later pin overrides an earlier one.
 * A zeroed Pins is empty; its owner releases it with pins_free. */
#ifndef RETROLIFE_LIFE_PINS_H
#define RETROLIFE_LIFE_PINS_H

#include "life/space.h"

typedef enum { PIN_FREE, PIN_DEAD, PIN_ALIVE, PIN_STATE_COUNT } PinState;

typedef struct {
    PinState state;     /* PIN_FREE lifts what earlier pins say of these cells */
    int newest, oldest; /* generations back, from 1; "all" is 1 to MAX_DELTA */
    Cell first, last;   /* inclusive; a range that runs backwards wraps round the torus */
    int line;           /* in the pins file, or 0 */
    int off; /* it keeps its place in the list, and has no effect; an int, so that there is no
                padding to compare */
    /* Flags for "all". The pin then takes in every row, or column, of whatever room there is, and
     * `first` and `last` do not say how far that is: ask pin_area. */
    int all_rows, all_columns;
} Pin;

typedef struct {
    Pin *items;
    size_t count, capacity;
} Pins;

Pin pin_new(PinState state, int newest, int oldest, Box area);
/* The pin's cells, reaching past the board where they wrap. */
Box pin_area(const Pin *pin, Space space);
/* The same cells in this space, with numbers in place of "all". */
Pin pin_numbered(const Pin *pin, Space space);
/* Whether it lies within the room of its oldest generation. */
bool pin_fits(const Pin *pin, Space space);

void pins_free(Pins *pins);
/* `to` must be initialised. */
void pins_copy(Pins *to, const Pins *from);
void pins_append(Pins *pins, Pin pin);
bool pins_equal(const Pins *a, const Pins *b);
/* `keep` has a flag for each pin. */
void pins_keep(Pins *pins, const bool *keep);
/* `some` must be among the pins, in the same order. */
void pins_remove(Pins *pins, const Pins *some);
/* Makes the pins of one space name the same cells in another of the same size. Without a torus, a
 * pin that wraps becomes two or four pins. */
void pins_refit(Pins *pins, Space space);
/* How many pins demand something of generations 1 to `delta`. */
int pins_active(const Pins *pins, int delta);
int pins_off(const Pins *pins);

#endif
