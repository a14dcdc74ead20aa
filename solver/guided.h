/* Builds a chain from the target back: belief propagation chooses each parent, PicoSAT makes it
 * exact, and where that fails the neighbourhood is reworked from a few generations newer. Failing
 * proves nothing. Only the guided strategy and its helpers use this. */
#ifndef RETROLIFE_SOLVER_GUIDED_H
#define RETROLIFE_SOLVER_GUIDED_H

#include "solver/inquiry.h"

/* How to build. It borrows all that it points to; a changed copy serves for part of the work. */
typedef struct {
    SearchState *search;
    int kept;            /* generations up to this one stay as they are */
    int start_age;       /* the age of the soups that the start should resemble */
    float jitter;        /* see solver/belief.h */
    bool pressed;        /* the board is hard, so quiet space counts for less */
    bool no_rework;      /* give up on a generation at its first failure */
    bool uncommitted;    /* see solver/belief.h */
    const Chain *anchor; /* a chain to stay close to, or NULL */
} Guide;

static inline Guide guided_for(SearchState *search) {
    return (Guide){search, .kept = search->kept};
}

/* Makes the chain exact back to the search's delta, mending the generations that it has and adding
 * the others; board[0] must be the target. Returns 0 on success. Otherwise it returns the
 * generation that it could not make exact, whose best guess is in the chain. */
int guided_complete(const Guide *guide, Chain *chain);
/* Quickly guesses the generations that the chain lacks, exact or not. */
void guided_rough_out(const Guide *guide, Chain *chain);
/* Adds one generation, as belief propagation alone would have it. */
void guided_guess(const Guide *guide, Chain *chain, int sweeps);

#endif
