#include "pins/symmetry_clash.h"

#include "life/symmetry.h"
#include "pins/pin_map.h"

#include <stdio.h>

bool puzzle_find_symmetry_clash(const Puzzle *puzzle, const Pins *pins, SymmetryClash *clash) {
    Space space = puzzle->space;
    if (space.symmetry == SYMMETRY_C1)
        return false;
    LOCAL_PIN_MAP(map);
    pin_map_init_as_given(&map, pins, space, puzzle->delta);
    target_cells(&puzzle->target, true, &map.alive.at[0]);
    target_cells(&puzzle->target, false, &map.dead.at[0]);
    for (int g = 0; g <= puzzle->delta; g++) {
        clash->generation = g;
        if (symmetry_find_clash(&space, &map.alive.at[g], &map.dead.at[g], clash->cells))
            return true;
    }
    return false;
}

void symmetry_clash_describe(const SymmetryClash *clash, Symmetry symmetry, char text[CLASH_TEXT]) {
    char who[32] = "the target breaks";
    if (clash->generation > 0)
        snprintf(who, sizeof who, "the pins in -%d break", clash->generation);
    snprintf(text, CLASH_TEXT, "%s symmetry %s: row %d col %d is alive, and row %d col %d is dead",
             who, symmetry_name(symmetry), clash->cells[0].row, clash->cells[0].col,
             clash->cells[1].row, clash->cells[1].col);
}
