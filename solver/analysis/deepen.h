/* Going further back from a chain that is exact so far, changing it only if need be. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_DEEPEN_H
#define RETROLIFE_SOLVER_ANALYSIS_DEEPEN_H

#include "solver/orphan/orphan_find.h"

/* First looks for older generations behind the question's kept generations. If it finds none soon,
 * it looks for an orphan in the oldest kept board. An orphan makes that board a dead end: the
 * answer says so, and `orphans` has the orphan. Otherwise the search goes on with no generation
 * kept. */
void deepen_search(SolverCache *cache, const Question *question, Answer *answer, Orphans *orphans);

#endif
