/* Describes a clash in one plain sentence, for the explorer, the commands and the library. Any
 * thread may call these functions.
 *
 * The smallest clash is one cell that must be alive or dead, and pins that force the opposite state
 * on it. `pins` is always the whole list of pins, and the Conflict blames some of them. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_CLASH_H
#define RETROLIFE_SOLVER_ANALYSIS_CLASH_H

#include "solver/analysis/conflict.h"

#define ORPHAN_MEANING                                                                             \
    "an orphan is a group of cells that no board can produce, whatever lies round it"

typedef struct {
    char text[360];
} ClashText;

/* If the blamed pins clash with one cell, that cell and the pinned cells that decide it become the
 * conflict's cells. Call it before the cells are shown, so that they agree with the sentence. */
void clash_narrow(const Puzzle *puzzle, const Pins *pins, Conflict *conflict);

/* Such as "the target's cell at row 5, column 2 is alive, and all nine cells of its window in
 * generation -1 are pinned dead". Of a larger clash, it says which cells take part. */
ClashText clash_describe(const Puzzle *puzzle, const Pins *pins, const Conflict *conflict);

#endif
