/* Why a puzzle is impossible under its pins: the fewest pins to blame, and the cells that clash.
 *
 * Some of the pins, taken by themselves, demand all their cells apart from those on which the whole
 * list says otherwise. So leaving a pin out uncovers any earlier pin that agrees with it. */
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

/* The conflict as a proof gives it: its cells, and the pins that have the last word on them. */
void conflict_from_proof(const Pins *pins, Space space, const Marks *cells, Conflict *conflict);

/* Explains an answer of OUTCOME_IMPOSSIBLE, within the question's deadline. `pins` is the list
 * behind the question's. It may turn out that no pin is to blame after all: the answer then becomes
 * OUTCOME_NO_PREDECESSOR. `rough`, if set, hears of the conflict before it is minimal, with the
 * question's context. */
void conflict_explain(SolverCache *cache, const Question *question, const Pins *pins,
                      Answer *answer, Conflict *conflict,
                      void (*rough)(void *context, const Conflict *conflict));

#endif
