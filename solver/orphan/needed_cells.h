/* Shows cells of an orphan to be needed, many at a time and without SAT.
 *
 * A cell is needed if some parent gets all the other cells right. The walk begins from a parent
 * that is nearly right, and flips random cells beside its misses. It soon meets several parents
 * that each miss just one cell, and each of those cells is needed. */
#ifndef RETROLIFE_SOLVER_ORPHAN_NEEDED_CELLS_H
#define RETROLIFE_SOLVER_ORPHAN_NEEDED_CELLS_H

#include "life/random.h"
#include "life/shape.h"
#include "solver/policy.h"

/* `parent` is one cell larger than the orphan on every side. Whenever the walk has exactly one
 * miss, that cell is added to `needed`. */
void needed_cells_walk(const Policy *policy, const Rule *rule, const Shape *orphan,
                       const Board *parent, Random *random, Board *needed);

#endif
