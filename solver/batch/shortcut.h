/* A search that first tries what costs next to nothing: a target that repeats itself, one that has
 * been seen before, and one made of small islands. For square boards with torus or dead edges. */
#ifndef RETROLIFE_SOLVER_BATCH_SHORTCUT_H
#define RETROLIFE_SOLVER_BATCH_SHORTCUT_H

#include "solver/batch/start_cache.h"
#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* As search_carry_on. Whatever other threads have put in the start cache, the answer is the same: a
 * board or an island is always searched for in its standard pose, with a seed that follows from
 * that. */
void shortcut_search(SolverCache *cache, StartCache *start_cache, const Question *question,
                     Chain *lead, Answer *answer);

#endif
