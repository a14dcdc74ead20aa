/* A likely parent, by generalised belief propagation between 3x3 windows.
 *
 * Each 2x2 block lies in four windows, and would be counted four times. The messages correct for
 * that, which is Kikuchi's form of the method.
 *
 * Windows are updated one at a time, so any region can be solved with the rest held still, and
 * windows that have settled are skipped. A Belief is scratch space for one thread. */
#ifndef RETROLIFE_SOLVER_BELIEF_BELIEF_H
#define RETROLIFE_SOLVER_BELIEF_BELIEF_H

#include "life/random.h"
#include "solver/belief/belief_task.h"
#include "solver/belief/kernel.h"

typedef struct Belief Belief;

/* The chance that each cell of a box is alive, row by row. Zeroed, it has no cells. */
typedef struct {
    Box box;
    uint8_t *percent;
} Likelihood;

void likelihood_free(Likelihood *likelihood);
void likelihood_copy(Likelihood *to, const Likelihood *from);

/* Beliefs on the way to a choice; good only during the call that passes it. */
typedef struct BeliefSnapshot {
    const Belief *belief;
    const Board *guess;
    int generation;
    bool whole; /* most of the board is being chosen */
} BeliefSnapshot;

Belief *belief_new(Kernel kernel);
void belief_free(Belief *belief);

/* Sets the free cells of `parent` to the best guess found, which may not be exact. */
void belief_choose(Belief *belief, const BeliefTask *task, Random *random, Board *parent);

void belief_read(const BeliefSnapshot *snapshot, Likelihood *likelihood);

#endif
