/* Quick, local ways to make an exact chain's start smaller, or more like another board. The chain
 * stays exact and obeys the pins throughout. A `reference` of NULL stands for an empty board. */
#ifndef RETROLIFE_SOLVER_GUIDED_SIMPLIFY_H
#define RETROLIFE_SOLVER_GUIDED_SIMPLIFY_H

#include "solver/guided/repair.h"

/* Undoes the start's differences from the reference, singly and in nearby pairs, wherever that
 * leaves generation `kept` as it is. It needs no SAT. */
void simplify_spare_cells(SearchState *search, int kept, Chain *chain, const Board *reference);
/* A short search for a start nearer to the reference. Further `passes` may change newer generations
 * too. */
void simplify_changes(SearchState *search, Chain *chain, const Board *reference, int passes);

/* Covers the start's differences from the reference with cones shaped like `cone`, and lowers the
 * number of differences in each. Stops after `most` cones. With no reference, it shows each smaller
 * start. True if any cone gained something. */
bool simplify_by_cones(SearchState *search, Chain *chain, const Board *reference, Cone cone,
                       int most);

/* Makes literals for "at least k of the start's variables differ from the reference". Returns how
 * many differ now, which is also the largest k. The caller frees `at_least`. */
int simplify_count_differences(Formula *formula, const Chain *chain, const Board *reference,
                               int **at_least);

/* The cone for a pass of simplify_by_cones, counting from 0. The passes cycle through depths and
 * sizes. */
Cone simplify_cone_for_pass(const SearchState *search, int pass);

/* Makes passes until the start has at most `enough` live cells, or `patience` in a row gain
 * nothing. */
void simplify_population(SearchState *search, Chain *chain, int enough, int patience);

#endif
