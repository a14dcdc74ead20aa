/* A search that first tries what costs next to nothing: a target that repeats itself, one that has
 * been seen before, and one made of small islands. For square boards with torus or dead edges. */
#ifndef RETROLIFE_SOLVER_BATCH_SHORTCUT_H
#define RETROLIFE_SOLVER_BATCH_SHORTCUT_H

#include "solver/batch/start_cache.h"
#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* As search_carry_on. The answer does not depend on what other threads have put in the start cache.
 * That is because a board or an island is always searched for in its standard pose, with a seed
 * that comes from the posed cells. */
void shortcut_search(SolverCache *cache, StartCache *start_cache, const Question *question,
                     Chain *lead, Answer *answer);

#endif
