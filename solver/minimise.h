/* Makes an exact chain's start as small as it can be, or as like another board. The chain stays
 * exact and obeys the pins throughout. */
#ifndef RETROLIFE_SOLVER_MINIMISE_H
#define RETROLIFE_SOLVER_MINIMISE_H

#include "solver/guide.h"
#include "solver/question.h"
#include "solver/solver.h"

/* Drops the cells, and pairs of near cells, that make no difference. With a `reference`, it takes
 * back differences from that board instead. Quick, and needs no SAT. */
void minimise_spare_cells(const Guide *guide, Chain *chain, const Board *reference);

/* A short search for a start nearer to `reference`. */
void minimise_changes(const Guide *guide, Chain *chain, const Board *reference);

/* Lowers the start's population step by step, reporting each to the question's `progress`, until
 * time is up. True if it ends by proving that no start is smaller. */
bool minimise_population(Solver *solver, const Question *question, Chain *chain);

#endif
