/* Finds orphans that the catalogue does not know, by SAT on open windows. */
#ifndef RETROLIFE_SOLVER_ORPHAN_ORPHAN_HUNT_H
#define RETROLIFE_SOLVER_ORPHAN_ORPHAN_HUNT_H

#include "solver/orphan/orphan.h"
#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* Adds more orphans to the result of orphans_match. They share no cell with those already listed.
 * `board` is any generation of the question's puzzle. On the plane it is judged with 4 dead cells
 * round it, whatever the margin. `progress` may be NULL. */
void orphans_hunt(SolverCache *cache, const Question *question, const Board *board,
                  const Board *dont_care, Orphans *orphans, OrphanProgress *progress);

#endif
