/* What one thread keeps from one question to the next: scratch space, priors and live formulas. */
#ifndef RETROLIFE_SOLVER_SOLVER_H
#define RETROLIFE_SOLVER_SOLVER_H

#include "solver/belief.h"
#include "solver/formula.h"

typedef struct Solver Solver;

Solver *solver_new(Kernel kernel);
void solver_free(Solver *solver);

Belief *solver_belief(Solver *solver);
Priors *solver_priors(Solver *solver);

/* As formula_whole, but the solver owns the formula and keeps it, with all that it has learnt, for
 * as long as questions are about this board. Pins go in as assumptions, so they can come and go.
 * Callers may add only clauses that are switched off by a guard. */
Formula *solver_formula(Solver *solver, Space space, int child, const Board *board, int oldest,
                        Deadline deadline);

/* How many formulas solver_formula has had to build. */
int solver_formulas_built(const Solver *solver);

/* Drops the live formulas, so that the next answer does not depend on earlier questions. */
void solver_forget(Solver *solver);

#endif
