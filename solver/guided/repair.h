/* Removes the last few misses of a generation with SAT, changing only cells near them. */
#ifndef RETROLIFE_SOLVER_GUIDED_REPAIR_H
#define RETROLIFE_SOLVER_GUIDED_REPAIR_H

#include "solver/sat/formula.h"
#include "solver/state/search_state.h"

/* A cone of cells round a centre: `radius` in generation `oldest`, and one less in each of the
 * `depth` - 1 newer ones. */
typedef struct {
    Cell centre;
    int oldest, depth, radius;
} Cone;

/* A formula in which the cone's cells are free, with their present values preferred. It allows no
 * new miss. Of the present misses, only those near the cone's centre must be removed. NULL if the
 * deadline passes first. */
Formula *repair_formula(SearchState *search, const Chain *chain, Cone cone);

/* Solves a formula from repair_formula under the pins, and on success changes the chain. */
bool repair_solve(SearchState *search, Formula *formula, Cone cone, Chain *chain);

/* Repairs the cells of generation - 1 that `generation` misses, if they lie in `within` (NULL:
 * anywhere). A repair changes at most `deepest` generations. Returns how many misses are left, on
 * the whole board. */
int repair_generation(SearchState *search, Chain *chain, int generation, int deepest,
                      const Board *within);

/* One long try at a large cone. On success there is no miss near the cone's centre. */
bool repair_widely(SearchState *search, Chain *chain, Cone cone);

#endif
