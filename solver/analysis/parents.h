/* The parents of one board, one after another. One SAT solver finds them all, and a blocking clause
 * rules out each parent that has been given. Parents that differ near the child's life come first,
 * and those that differ only by stray cells come last. It belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_PARENTS_H
#define RETROLIFE_SOLVER_ANALYSIS_PARENTS_H

#include "life/puzzle.h"
#include "life/random.h"
#include "solver/policy.h"
#include "solver/sat/formula_builder.h"

typedef struct Parents Parents;

/* Lists boards for `generation` of the chain. They should resemble the board that the chain has
 * there. Without quiet space they come in any order. Borrows the pins and the policy. NULL if the
 * formula is too large, or if the deadline passes first. */
Parents *parents_new(const Puzzle *puzzle, const PinMap *pins, const Chain *chain, int generation,
                     const Policy *policy, Deadline deadline);
void parents_free(Parents *parents);

/* Whether the blocking clauses have grown large while near changes are still easy to find. It then
 * pays to start afresh, and block a board only if it comes again. */
bool parents_overgrown(const Parents *parents);
void parents_block(Parents *parents, const Board *parent);
/* Lets a long list go on without more blocking clauses, each of which would slow the solver. A
 * blocked parent may then come again, so the caller must recognise it and block it again. */
void parents_allow_repeats(Parents *parents);
/* For clauses that rule out more parents. */
Formula *parents_formula(const Parents *parents);

/* A parent that obeys the generation's pins and is not blocked. SAT_NO proves that there is none.
 */
SatResult parents_next(Parents *parents, Random *random, Deadline deadline, Board *parent);

/* Whether the formula for that step is small enough to build. */
bool parents_fit(const Puzzle *puzzle, int generation);
#define BOARD_TOO_LARGE "the board is too large for a formula of all its cells"

#endif
