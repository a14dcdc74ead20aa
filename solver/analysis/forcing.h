/* The forced cells of a target's parent, and whether the target forces itself. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_FORCING_H
#define RETROLIFE_SOLVER_ANALYSIS_FORCING_H

#include "solver/analysis/forced.h"
#include "solver/state/solver_cache.h"

/* Zeroed before first use. The boards cover the parent's room. */
typedef struct {
    SatResult result;    /* SAT_YES: every cell is decided. SAT_NO: there is no parent */
    const char *outcome; /* "self-forcing", "not self-forcing", "undecided" or a proof's name */
    Claim claim;
    Board alive; /* in every parent */
    Board fixed; /* the same in every parent, whether alive or dead */
    Board free;  /* alive in some parent, and dead in another */
} Forcing;

void forcing_free(Forcing *forcing);

/* A target is self-forcing if every parent holds the target's own cells, as they are in the target.
 * Older generations and soft pins play no part. */
void forcing_find(SolverCache *cache, const Question *asked, Forcing *forcing);

#endif
