/* Pins as the user gave them: a list in which a later pin overrides an earlier one of its
 * kind, hard or soft. A Pin is a plain value.
 * A zeroed Pins is empty; its owner releases it with pins_free. */
#ifndef RETROLIFE_PINS_PINS_H
#define RETROLIFE_PINS_PINS_H

#include "life/space.h"
#include "pins/pin_drawing.h"

/* A cell has one of the first three states. A pin may also be drawn: its drawing then gives each
 * cell's state. */
typedef enum { PIN_FREE, PIN_DEAD, PIN_ALIVE, PIN_DRAWN, PIN_STATE_COUNT } PinState;

typedef struct {
    PinState state;     /* PIN_FREE lifts what earlier pins, hard or soft, say of these cells */
    int newest, oldest; /* generations back, from 1; "all" is 1 to MAX_DELTA */
    Cell first, last;   /* inclusive; a range that runs backwards wraps round the torus */
    int line;           /* in the pins file, or 0 */
    int off; /* it keeps its place in the list, and has no effect; an int, so that there is no
                padding to compare */
    /* Flags for "all". The pin then takes in every row, or column, of whatever room there is, and
     * `first` and `last` do not say how far that is: ask pin_area. */
    int all_rows, all_columns;
    int soft; /* its cells are preferred, and not demanded; a free pin is never soft */
    /* It holds for the oldest generation alone, whatever the delta. That may be any generation, so
     * `newest` is 1 and `oldest` is MAX_DELTA: ask pin_holds_in. */
    int start;
    int padding;               /* always 0, since pins are compared byte for byte */
    const PinDrawing *drawing; /* for PIN_DRAWN, as large as the pin's area; otherwise NULL */
} Pin;

typedef struct {
    Pin *items;
    size_t count, capacity;
} Pins;

Pin pin_new(PinState state, int newest, int oldest, Box area);
/* One pin for the cells of two boards, which have the same box and at least one cell between them.
 * A cell that is in both is pinned alive. The pin's area is the smallest that holds the cells, and
 * may wrap round a torus. Cells that fill a rectangle with one state make a plain pin. */
Pin pin_new_drawn(const Board *dead, const Board *alive, int newest, int oldest, Space space);
/* The same pin on the start, whatever the delta. */
Pin pin_on_start(Pin pin);
/* The same pin some rows down and columns right. It wraps round a torus; elsewhere ask pin_fits.
 * A pin of all rows, or all columns, does not move that way. */
Pin pin_moved(const Pin *pin, Space space, int rows, int columns);

/* Whether the pin, if it is on, holds for a generation of a chain that is `delta` deep. */
static inline bool pin_holds_in(const Pin *pin, int generation, int delta) {
    return pin->start ? generation == delta
                      : pin->newest <= generation && generation <= pin->oldest;
}

/* Whether the cell is one of the pin's own. A drawn pin leaves out some cells of its area. */
bool pin_covers(const Pin *pin, Space space, Cell cell);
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
/* How many pins demand or prefer something of generations 1 to `delta`. */
int pins_active(const Pins *pins, int delta);
/* How many of those are soft. */
int pins_soft(const Pins *pins, int delta);
int pins_off(const Pins *pins);
/* Whether a pin on the start, other than a soft one, is on. */
bool pins_bind_start(const Pins *pins);
/* Mixes all that the pins mean into a hash, which is the same in every run. */
uint64_t pins_hash(const Pins *pins, uint64_t hash);

static inline const char *alive_or_dead(bool live) {
    return live ? "alive" : "dead";
}

#endif
