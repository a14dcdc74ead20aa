/* What stands in the way of a chain that is only the closest. These are findings, and prove
 * nothing: a longer search may succeed with every pin in place. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_STUCK_H
#define RETROLIFE_SOLVER_ANALYSIS_STUCK_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* Zeroed before first use. */
typedef struct {
    Cell near;   /* a wrong cell of the target, where they are thickest; one that a pin lies behind,
                    if there is any */
    Pins behind; /* those on cells that the wrong ones depend on, in the list's order */
} Stuck;

void stuck_free(Stuck *stuck);

/* `map` is the pins resolved, and the chain has some wrong cell. */
void stuck_locate(const Puzzle *puzzle, const Pins *pins, const PinMap *map, const Chain *closest,
                  Stuck *stuck);

/* Zeroed before first use. */
typedef struct {
    bool found;
    Pin pin;
    Chain chain; /* exact, and obeys all the other pins */
} Lift;

void lift_free(Lift *lift);

/* Searches without each of the pins behind in turn, within the question's deadline. Its hint is the
 * closest chain, and `pins` is the list behind its pins. `earlier` is the chain from before that
 * search, which may be exact already. */
void stuck_try_lifting(SolverCache *cache, const Question *question, const Pins *pins,
                       const Stuck *stuck, const Chain *earlier, Lift *lift);

#endif
