/* What a search shows of its workings, as plain values that pass from the worker to the model. */
#ifndef RETROLIFE_UI_MODEL_INSIGHT_H
#define RETROLIFE_UI_MODEL_INSIGHT_H

#include "solver/belief/belief.h"

/* Belief propagation's odds, by generation. */
typedef struct {
    bool has[MAX_DELTA + 1];
    Likelihood of[MAX_DELTA + 1];
} Maps;

/* The way of a stepwise search. */
typedef struct {
    int retreats;
    int stuck_at; /* the generation that is a dead end just now, or 0 */
    bool slow;
    Board dead_end_cells; /* its cells that can have no parent */
} StepwiseProgress;

#endif
