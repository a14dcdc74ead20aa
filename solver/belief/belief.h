/* A likely parent, by generalised belief propagation between 3x3 windows.
 *
 * Windows are updated one at a time, so any region can be solved with the rest held still, and
 * windows that have settled are skipped. A Belief is scratch space for one thread. */
#ifndef RETROLIFE_SOLVER_BELIEF_BELIEF_H
#define RETROLIFE_SOLVER_BELIEF_BELIEF_H

#include "life/random.h"
#include "life/space.h"
#include "solver/belief/local_prior.h"
#include "solver/deadline.h"

typedef struct Belief Belief;

/* Raises the log odds (base 2) that these cells are alive by `by`. */
typedef struct {
    const Board *cells;
    float by;
} CellBias;

enum { BELIEF_BIASES = 5 };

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

/* Zeroed, nobody watches. */
typedef struct {
    void (*see)(void *context, const BeliefSnapshot *snapshot);
    void *context;
} BeliefWatch;

typedef struct {
    Space space;
    const Board *child;

    const Board
        *free; /* the parent's cells to choose, in whole orbits; the others keep their values */
    const Prior *prior;
    const Board *dont_care; /* of the child; may be NULL */
    LocalPriors *local;     /* for windows that `past` bears on; may be NULL */
    PinnedPast past;
    CellBias biases[BELIEF_BIASES]; /* unused ones have no cells */
    int sweeps;                     /* more make a slower choice of a parent with more ancestors */
    float jitter;     /* each cell leans one way by up to these log odds, to vary the choice */
    bool uncommitted; /* there is no reinforcement, and every sweep is made */
    Deadline deadline;
    BeliefWatch watch;
    int generation; /* of the parent */
} BeliefTask;

Belief *belief_new(Kernel kernel);
void belief_free(Belief *belief);

/* Sets the free cells of `parent` to the best guess found, which may not be exact. Returns how many
 * updates of a window that took. */
int64_t belief_choose(Belief *belief, const BeliefTask *task, Random *random, Board *parent);

void belief_read(const BeliefSnapshot *snapshot, Likelihood *likelihood);

#endif
