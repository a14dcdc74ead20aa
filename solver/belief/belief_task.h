/* What belief propagation is asked to choose. A task borrows all that it points to. */
#ifndef RETROLIFE_SOLVER_BELIEF_BELIEF_TASK_H
#define RETROLIFE_SOLVER_BELIEF_BELIEF_TASK_H

#include "life/space.h"
#include "solver/belief/local_prior.h"
#include "solver/deadline.h"
#include "solver/policy.h"

/* Adds `by` to the log odds (base 2) that these cells are alive. */
typedef struct {
    const Board *cells;
    float by;
} CellBias;

enum { BELIEF_BIASES = 6 };

struct BeliefSnapshot;

/* Zeroed, nobody watches. */
typedef struct {
    void (*see)(void *context, const struct BeliefSnapshot *snapshot);
    void *context;
} BeliefWatch;

typedef struct {
    Space space;
    const Board *child;

    const Board
        *free; /* the parent's cells to choose, in whole orbits; the others keep their values */
    const Prior *prior;
    const Board *dont_care; /* of the child; may be NULL */
    /* The don't-care cells that should still come out right if they can; or NULL. A window that
     * gets one wrong loses `soft_penalty` log odds. */
    const Board *soft;
    float soft_penalty;
    LocalPriors *local; /* for the windows near older pins or an edge; may be NULL */
    PinnedPast past;
    CellBias biases[BELIEF_BIASES]; /* unused ones have no cells */
    int sweeps;                     /* more make a slower choice of a parent with more ancestors */
    float jitter;     /* each cell leans one way by up to these log odds, to vary the choice */
    bool uncommitted; /* there is no reinforcement, and every sweep is made */
    bool settle;      /* an exact guess ends the sweeps only once every cell is sure */
    Deadline deadline;
    BeliefWatch watch;
    int generation; /* of the parent */
    const Policy *policy;
} BeliefTask;

#endif
