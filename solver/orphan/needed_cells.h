/* Shows cells of an orphan to be needed, many at a time and without SAT.
 *
 * A cell is needed if some parent gets all the others right. From a parent that is nearly right, a
 * random walk that flips cells beside its misses soon meets several such, each missing another
 * cell. Belief propagation, or a formula for "at most one miss", is slower at this than asking
 * PicoSAT cell by cell. */
#ifndef RETROLIFE_SOLVER_ORPHAN_NEEDED_CELLS_H
#define RETROLIFE_SOLVER_ORPHAN_NEEDED_CELLS_H

#include "life/random.h"
#include "life/shape.h"
#include "solver/policy.h"

/* `parent` is one cell larger than the orphan on every side. Adds to `needed` every cell that the
 * walk finds missed alone. */
void needed_cells_walk(const Policy *policy, const Rule *rule, const Shape *orphan,
                       const Board *parent, Random *random, Board *needed);

#endif
