/* How well a chain meets the soft pins. */
#ifndef RETROLIFE_PINS_PREFERENCES_H
#define RETROLIFE_PINS_PREFERENCES_H

#include "pins/pin_map.h"

/* A cell counts once for each generation in which it is preferred dead or alive. */
typedef struct {
    int64_t cells, unmet; /* wide enough for the sum over a batch */
} Preferences;

static inline void preferences_add(Preferences *sum, Preferences more) {
    sum->cells += more.cells;
    sum->unmet += more.unmet;
}

/* `soft` comes from pin_map_init_soft, or is NULL. Only the chain's generations count. */
Preferences preferences_count(const PinMap *soft, const Chain *chain);
/* The cells of one generation's board that go against the soft pins. Returns how many. */
int preferences_unmet(const PinMap *soft, int generation, const Board *board, Board *unmet);

/* Adds to the hard pins each preferred cell that the chain meets, so that another search keeps it.
 */
void preferences_hold(PinMap *hard, const PinMap *soft, const Chain *chain);

typedef struct {
    char text[80];
} PreferencesText;

/* Such as "52 of 64 preferred cells are met". */
PreferencesText preferences_describe(Preferences preferences);

#endif
