/* Finds where a target, or the pins, contradict the puzzle's symmetry. */
#ifndef RETROLIFE_PINS_SYMMETRY_CLASH_H
#define RETROLIFE_PINS_SYMMETRY_CLASH_H

#include "life/puzzle.h"
#include "pins/pins.h"

/* Two cells that the symmetry makes alike, though the first must be alive and the second dead. */
typedef struct {
    int generation; /* 0 for the target; otherwise it is the pins that differ */
    Cell cells[2];
} SymmetryClash;

/* `pins` is the list as the user gave it. */
bool puzzle_find_symmetry_clash(const Puzzle *puzzle, const Pins *pins, SymmetryClash *clash);

enum { CLASH_TEXT = 160 };
void symmetry_clash_describe(const SymmetryClash *clash, Symmetry symmetry, char text[CLASH_TEXT]);

#endif
