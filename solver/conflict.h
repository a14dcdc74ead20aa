/* Why a puzzle is impossible under its pins: the fewest pins to blame, and the cells that clash. */
#ifndef RETROLIFE_SOLVER_CONFLICT_H
#define RETROLIFE_SOLVER_CONFLICT_H

#include "solver/question.h"
#include "solver/solver.h"

typedef struct {
    Chain cells;  /* generation 0: cells of the target; the others: pinned cells */
    bool minimal; /* without any one of the blamed pins, the others were solved */
} Conflict;

/* Explains an answer of OUTCOME_IMPOSSIBLE, within the question's deadline. It may turn out that no
 * pin is to blame after all: the answer then becomes OUTCOME_NO_PREDECESSOR. `rough`, if set, hears
 * of the conflict before it is minimal, with the question's context. */
void conflict_explain(Solver *solver, const Question *question, Answer *answer, Conflict *conflict,
                      void (*rough)(void *context, const Conflict *conflict));

/* Whether pin `index` has the last word on one of the blamed cells. */
bool conflict_blames(const Chain *cells, const Pins *pins, size_t index, Space space);

#endif
