/* Finds an exact chain whose start lies far from the known starts. An alternative changes as few
 * cells as it can, and this search changes as many as it can. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_DIFFERENT_H
#define RETROLIFE_SOLVER_ANALYSIS_DIFFERENT_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* `known` holds `count` starts of the question's puzzle, at least one. Returns the number of cells
 * by which the new start differs from the nearest known one. Returns 0 if no other start was found,
 * which proves nothing. */
int different_find(SolverCache *cache, const Question *question, const Board *known, int count,
                   Chain *chain);

#endif
