/* Chooses a chain for a narrow board by the frontier method. Where the states are too many, it
 * keeps a sample of them. Where the sample dies out, it goes back and
 * tries a wider one. It belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_NARROW_SAMPLE_H
#define RETROLIFE_SOLVER_NARROW_SAMPLE_H

#include "solver/deadline.h"
#include "solver/narrow/narrow_problem.h"
#include "solver/policy.h"
#include "solver/sat/sat.h"

typedef struct Sample Sample;

/* `hint` is a board that the oldest generation should resemble, or NULL. Borrows the hint, the
 * policy, and all that the problem points to. */
Sample *sample_new(NarrowProblem problem, const Policy *policy, const Board *hint, Random random);
void sample_free(Sample *sample);

/* Carries on for about `work` units of work. SAT_YES gives a board of the oldest generation. SAT_NO
 * proves that there is none: the states ran out although none was dropped. */
SatResult sample_advance(Sample *sample, int64_t work, Deadline deadline, Board *start);

#endif
