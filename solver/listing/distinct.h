/* Chains whose generation -1 is unlike any that has been seen, as solver/listing/likeness.h defines
 * that. It belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_LISTING_DISTINCT_H
#define RETROLIFE_SOLVER_LISTING_DISTINCT_H

#include "solver/question.h"
#include "solver/sat/sat.h"
#include "solver/state/solver_cache.h"

typedef struct Distinct Distinct;

/* Copies what it needs of the question. A formula for one step must fit: see parents_fit. */
Distinct *distinct_new(const Question *question);
void distinct_free(Distinct *distinct);
OWNABLE(Distinct, distinct_free)

/* Rules out just this parent. */
void distinct_exclude(Distinct *distinct, const Board *parent);
/* Rules out every parent that holds this one less its stray cells, every parent that this one
 * holds, and their images. */
void distinct_seen(Distinct *distinct, const Board *parent);

/* Replaces an exact chain with one whose parent is not ruled out. SAT_NO proves that there is none.
 */
SatResult distinct_next(Distinct *distinct, SolverCache *cache, Chain *chain, Deadline deadline);

#endif
