/* Why a puzzle is impossible under its pins: the fewest pins to blame, and the cells that clash.
 *
 * A subset of the pins demands each of its cells, unless the whole list gives that cell another
 * state. For example, if two pins both make a cell dead, either one alone still demands it. So
 * leaving out the later pin does not free the cell. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_CONFLICT_H
#define RETROLIFE_SOLVER_ANALYSIS_CONFLICT_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* Zeroed before first use. */
typedef struct {
    Pins pins;    /* those to blame, in the list's order */
    Marks cells;  /* generation 0: cells of the target; the others: pinned cells */
    bool minimal; /* without any one of the blamed pins, the others were solved */
} Conflict;

void conflict_free(Conflict *conflict);
#define LOCAL_CONFLICT(name) LOCAL(Conflict, name, conflict_free)
void conflict_copy(Conflict *to, const Conflict *from);

/* The Conflict as a proof gives it: the blamed cells, and for each cell the last pin in the list
 * that covers it. */
void conflict_from_proof(const Pins *pins, Space space, const Marks *cells, Conflict *conflict);

/* Explains an answer of OUTCOME_IMPOSSIBLE, within the question's deadline. `pins` is the list that
 * the question's PinMap was made from. If no pin turns out to be to blame, the answer becomes
 * OUTCOME_NO_PREDECESSOR. `rough`, if set, is called with the question's context and a Conflict
 * that is not yet minimal. */
void conflict_explain(SolverCache *cache, const Question *question, const Pins *pins,
                      Answer *answer, Conflict *conflict,
                      void (*rough)(void *context, const Conflict *conflict));

#endif
