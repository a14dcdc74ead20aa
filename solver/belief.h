/* A likely parent, by generalised belief propagation between 3x3 windows.
 *
 * Windows are updated one at a time, so any region can be solved with the rest held still, and
 * windows that have made up their minds are skipped. A Belief is scratch space for one thread. */
#ifndef RETROLIFE_SOLVER_BELIEF_H
#define RETROLIFE_SOLVER_BELIEF_H

#include "life/random.h"
#include "life/space.h"
#include "solver/deadline.h"
#include "solver/prior.h"

typedef struct Belief Belief;

/* Raises the log odds (base 2) that these cells are alive by `by`. */
typedef struct {
    const Board *cells;
    float by;
} Nudge;

enum { BELIEF_NUDGES = 4 };

typedef struct {
    Space space;
    const Board *child;
    const Board *free; /* the parent's cells to choose; the others keep their values */
    const Prior *prior;
    Nudge nudges[BELIEF_NUDGES]; /* unused ones have no cells */
    int sweeps;                  /* more make a slower choice of a parent with more ancestors */
    float jitter; /* each cell leans one way by up to these log odds, to vary the choice */
    Deadline deadline;
} BeliefTask;

Belief *belief_new(Kernel kernel);
void belief_free(Belief *belief);

/* Sets the free cells of `parent` to the best guess found, which may not be exact. */
void belief_choose(Belief *belief, const BeliefTask *task, Random *random, Board *parent);

#endif
