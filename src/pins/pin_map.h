/* Pins resolved to cells: for each generation, which must be dead and which alive. It owns its
 * marks. */
#ifndef RETROLIFE_PINS_PIN_MAP_H
#define RETROLIFE_PINS_PIN_MAP_H

#include "life/chain.h"
#include "life/marks.h"
#include "pins/pins.h"

typedef struct {
    Space space;
    Marks dead, alive;
    bool any;
    bool binds_start; /* a hard pin is on `start`, so the map holds for its own delta only */
} PinMap;

void pin_map_free(PinMap *map);
#define LOCAL_PIN_MAP(name) LOCAL(PinMap, name, pin_map_free)

/* The hard pins of a puzzle that is exactly `delta` deep; for several deltas see pins/delta_pins.h.
 * Under a symmetry a pin holds for the orbits of its cells, so a cell may come out both dead and
 * alive. */
void pin_map_init(PinMap *map, const Pins *pins, Space space, int delta);
/* The two halves of that: the cells that the pins name, and then the rest of their orbits. */
void pin_map_init_as_given(PinMap *map, const Pins *pins, Space space, int delta);
void pin_map_close(PinMap *map);
/* The soft pins, likewise closed under the symmetry. No cell comes out both dead and alive, lies
 * outside its room, or is also held by a hard pin. */
void pin_map_init_soft(PinMap *map, const Pins *pins, Space space, int delta);

/* NULL if the map has no cell, which is how a Problem says that it has no soft pins. */
static inline const PinMap *pin_map_if_any(const PinMap *map) {
    return map->any ? map : NULL;
}

/* The cells of a generation that are pinned both ways. Returns how many. */
int pin_map_clashes(const PinMap *map, int generation, Board *cells);

/* The same pins, back to `delta` only. */
void pin_map_copy(PinMap *to, const PinMap *from, int delta);
/* Whether any cell of generations 1 to `delta` is pinned. */
bool pin_map_demands(const PinMap *map, int delta);
PinState pin_map_state(const PinMap *map, int generation, Cell cell);

/* The cells of a generation that a search may not choose: pinned ones, and those out of its room.
 * They are dead unless `alive` has them. */
void pin_map_fixed(const PinMap *map, int generation, Board *fixed);

/* Gives the fixed cells of a generation their values. */
void pin_map_impose(const PinMap *map, int generation, Board *board);

/* How many cells of a chain go against a pin or live outside their room. */
int pin_map_broken(const PinMap *map, const Chain *chain);

#endif
