#include "solver/state/implied_pins.h"

PinState implied_child(const Rule *rule, unsigned alive, unsigned free_cells) {
    bool lives = rule_lives(rule, alive);
    /* Through every subset of the free cells, from the smallest number up. */
    for (unsigned some = 0; (some = (some - free_cells) & free_cells);)
        if (rule_lives(rule, alive | some) != lives)
            return PIN_FREE;
    return lives ? PIN_ALIVE : PIN_DEAD;
}

static void add_children_of(PinMap *pins, int generation) {
    Space space = pins->space;
    const Board *alive = &pins->alive.at[generation];
    LOCAL_BOARD(children);
    board_copy(&children, &pins->dead.at[generation]);
    board_or(&children, alive);
    space_near(space, generation - 1, &children, 1, &children);
    LOCAL_BOARD(fixed);
    pin_map_fixed(pins, generation - 1, &fixed);
    board_subtract(&children, &fixed);

    LOCAL_BOARD(free_cells);
    pin_map_fixed(pins, generation, &free_cells);
    board_invert(&free_cells);
    BOARD_EACH (cell, &children) {
        PinState state = implied_child(&space.rule, space_window(space, alive, cell),
                                       space_window(space, &free_cells, cell));
        if (state != PIN_FREE)
            board_set(&(state == PIN_ALIVE ? &pins->alive : &pins->dead)->at[generation - 1], cell,
                      true);
    }
}

void implied_pins_add(PinMap *pins, int newest) {
    for (int g = pins->dead.depth; pins->any && g > newest; g--)
        add_children_of(pins, g);
}
