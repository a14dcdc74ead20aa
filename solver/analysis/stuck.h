/* What keeps a closest chain from being exact. These findings prove nothing: a longer search may
 * succeed with every pin in place. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_STUCK_H
#define RETROLIFE_SOLVER_ANALYSIS_STUCK_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* Zeroed before first use. */
typedef struct {
    /* A wrong cell of the target, with the most wrong cells round it. A cell that depends on a
     * pinned cell is preferred. */
    Cell near;
    Pins behind; /* the pins on cells that the wrong cells depend on, in the list's order */
} Stuck;

void stuck_free(Stuck *stuck);

/* `map` is the PinMap made from `pins`. The chain must have some wrong cell. */
void stuck_locate(const Puzzle *puzzle, const Pins *pins, const PinMap *map, const Chain *closest,
                  Stuck *stuck);

/* Zeroed before first use. */
typedef struct {
    bool found;
    Pin pin;
    Chain chain; /* exact, and obeys all the other pins */
} Lift;

void lift_free(Lift *lift);

/* Searches without each pin of `stuck->behind` in turn, within the question's deadline. The
 * question's hint must be the closest chain, and its PinMap must be made from `pins`. `earlier` is
 * the chain from before the failed search, which may be exact once a pin is lifted. */
void stuck_try_lifting(SolverCache *cache, const Question *question, const Pins *pins,
                       const Stuck *stuck, const Chain *earlier, Lift *lift);

#endif
