/* Pins resolved to cells: for each generation, which must be dead and which alive. It owns its
 * marks. */
#ifndef RETROLIFE_LIFE_PIN_MAP_H
#define RETROLIFE_LIFE_PIN_MAP_H

#include "life/chain.h"
#include "life/marks.h"
#include "life/pins.h"

typedef struct {
    Space space;
    Marks dead, alive;
    bool any;
} PinMap;

void pin_map_free(PinMap *map);
#define LOCAL_PIN_MAP(name) LOCAL(PinMap, name, pin_map_free)

void pin_map_init(PinMap *map, const Pins *pins, Space space, int delta);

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
