/* Mends the last few wrong cells of a generation with PicoSAT, changing only cells near them. */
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

/* A formula in which the cone's cells are free, with their present values preferred. Cells that the
 * chain gets right stay right; of its wrong cells, only those by the centre must come right. NULL
 * if the deadline passes first. */
Formula *repair_formula(SearchState *search, const Chain *chain, Cone cone);

/* Solves that formula under the pins, and on success changes the chain. */
bool repair_solve(SearchState *search, Formula *formula, Cone cone, Chain *chain);

/* Works on the cells of generation - 1 that `generation` misses, if they lie in `within` (NULL:
 * anywhere). A repair changes at most `deepest` generations. Returns how many it misses afterwards,
 * on the whole board. */
int repair_generation(SearchState *search, Chain *chain, int generation, int deepest,
                      const Board *within);

/* One long try at a large cone. On success the cells by its centre are right. Solving a window with
 * free surroundings instead, and holding its middle still, solves no more boards. */
bool repair_widely(SearchState *search, Chain *chain, Cone cone);

#endif
