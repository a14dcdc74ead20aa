/* Chains whose generation -1 is unlike any that has been seen. solver/listing/likeness.h defines
 * when two parents are alike. A Distinct belongs to one thread at a time. */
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
/* Rules out the parents that are like this one. That is every parent with all of its live cells but
 * the stray ones, every parent with only some of its live cells, and their images under the
 * target's symmetries. */
void distinct_seen(Distinct *distinct, const Board *parent);

/* Replaces an exact chain with one whose parent is not ruled out. SAT_NO proves that there is none.
 */
SatResult distinct_next(Distinct *distinct, SolverCache *cache, Chain *chain, Deadline deadline);

#endif
