/* The likeliest past: each cell's probability of having been alive, given the target, the hard pins
 * and the terms. It assumes that the board came from a random soup; docs/likeliest.md has the
 * method. An Estimator is scratch space for one thread at a time. */
#ifndef RETROLIFE_SOLVER_LIKELIEST_ESTIMATOR_H
#define RETROLIFE_SOLVER_LIKELIEST_ESTIMATOR_H

#include "life/puzzle.h"
#include "pins/pin_map.h"
#include "solver/belief/kernel.h"
#include "solver/deadline.h"
#include "solver/likeliest/chances.h"

typedef struct Estimator Estimator;

Estimator *estimator_new(Kernel kernel);
/* Takes NULL too. */
void estimator_free(Estimator *estimator);

/* It borrows all that it points to. */
typedef struct {
    const Puzzle *puzzle;
    const PinMap *pins; /* the hard ones, at least as far back as the puzzle */
    uint64_t seed;
    int threads;       /* for a large board; 0 is the same as 1. The numbers do not depend on it */
    Deadline deadline; /* must be on the wall clock if there are several threads */
} EstimateRequest;

/* The probabilities of the start, in its room. Only a cell that the pins decide gets 0 or 1. False
 * if the deadline passed first. */
bool estimator_start(Estimator *estimator, const EstimateRequest *request, Chances *start);
/* As estimator_start, for generations `newest` to `oldest`, which is at most the delta. `chances`
 * has an element for each of them, from the newest. */
bool estimator_generations(Estimator *estimator, const EstimateRequest *request, int newest,
                           int oldest, Chances *chances);

#endif
