/* What every part of the guided search works with. It borrows all that it points to, and belongs to
 * one thread. */
#ifndef RETROLIFE_SOLVER_GUIDE_H
#define RETROLIFE_SOLVER_GUIDE_H

#include "life/pin_map.h"
#include "solver/belief.h"

typedef struct {
    Space space;
    int delta;
    int kept; /* generations up to this one stay as they are; 0 keeps only the target */
    const PinMap *pins;
    Belief *belief;
    Priors *priors;
    Random *random;
    Deadline deadline;

    int start_age;    /* the age of the soups that the start should resemble */
    bool quiet;       /* prefer dead cells far from life */
    float jitter;     /* see solver/belief.h */
    bool pressed;     /* the board is hard, so quiet space counts for less */
    float haste;      /* the share of the usual sweeps, tries and flips to leave out */
    bool no_rework;   /* give up on a generation at its first failure */
    bool uncommitted; /* see solver/belief.h */
    BeliefWatch watch;
    const Chain *anchor; /* a chain to stay close to, or NULL */

    /* Called, if set, each time the chain is exact one generation further back. */
    void (*reached)(void *context, const Chain *chain, int generation);
    void *context;
} Guide;

/* What haste leaves of a usual effort. */
static inline int guide_effort(const Guide *guide, int usual) {
    return usual - (int)((float)usual * guide->haste);
}

#endif
