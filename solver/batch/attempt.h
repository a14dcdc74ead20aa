/* One attempt at one row of a batch: the searches that it makes, and what they add to the results.
 * Any thread may run one, but only one attempt at a row runs at a time. */
#ifndef RETROLIFE_SOLVER_BATCH_ATTEMPT_H
#define RETROLIFE_SOLVER_BATCH_ATTEMPT_H

#include "solver/batch/batch.h"
#include "solver/state/solver_cache.h"

typedef enum {
    AIM_NONE,
    AIM_ALL,     /* the row's only attempt, which has every other aim that applies */
    AIM_EXACT,   /* an exact start */
    AIM_WARM_UP, /* an exact start with more generations behind it */
    AIM_BETTER,  /* an exact start that is smaller, or that meets more soft pins */
    AIM_CLOSEST, /* fewer wrong cells, since the time for an exact start is over */
} Aim;

/* What one attempt at a row hands on to the next. Release `lead` with chain_free. */
typedef struct {
    Chain lead;   /* as for search_carry_on */
    int warm_up;  /* the batch's warm-up, or less if a proof has ruled that length out */
    bool settled; /* no further attempt can gain anything */
} Handover;

typedef struct {
    size_t place;       /* among the batch's rows */
    size_t index;       /* among the puzzles */
    double seconds;     /* for all its threads together */
    Handover *handover; /* borrowed */
    Aim aim;
    int threads;
    int first_round, most_rounds; /* `most_rounds` is 0 for no limit */
    bool hurried;                 /* the budget is short, so a rougher and quicker round will do */
} Attempt;

typedef struct {
    bool improved;   /* the row has a better start than before */
    bool impossible; /* proved, at the row's own delta */
} AttemptResult;

/* Offers all that it finds to the batch's results, even if it is cancelled. */
AttemptResult attempt_run(const Batch *batch, const Attempt *attempt, SolverCache *cache,
                          const atomic_bool *cancelled);

#endif
