/* A pattern that may be an orphan, and simulated annealing that lowers its number of parents.
 *
 * That number is only estimated, by Kikuchi's method: multiply the counts of all its largest
 * patches, and divide out their overlaps. A flip then costs about 100 look-ups in the tables of
 * patch_counts.h. No claim rests on the estimate. A candidate belongs to one thread. */
#ifndef RETROLIFE_SOLVER_ORPHAN_CANDIDATE_H
#define RETROLIFE_SOLVER_ORPHAN_CANDIDATE_H

#include "life/random.h"
#include "life/space.h"
#include "solver/orphan/patch_counts.h"

typedef struct Candidate Candidate;

/* A random pattern with the size and the symmetry of `space`. It borrows the counts. */
Candidate *candidate_new(const PatchCounts *counts, Space space, Random *random);
void candidate_free(Candidate *candidate);

typedef struct {
    float first, last; /* temperatures, in bits of the estimate for each cell that flips */
    int sweeps;
} Cooling;

/* The pattern keeps its symmetry. */
void candidate_anneal(Candidate *candidate, Cooling cooling, Random *random, Deadline deadline);

const Board *candidate_cells(const Candidate *candidate);
/* The estimate, as a logarithm to base 2. */
double candidate_log_parents(const Candidate *candidate);

#endif
