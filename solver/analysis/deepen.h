/* Going further back from a chain that is exact so far, changing it only if need be. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_DEEPEN_H
#define RETROLIFE_SOLVER_ANALYSIS_DEEPEN_H

#include "solver/orphan/orphan_find.h"

/* First looks for older generations behind the question's kept ones. If there is none soon, and the
 * oldest kept board holds an orphan, that is a dead end: the answer says so, and `orphans` has the
 * orphan. Otherwise any chain will do, and it searches on with none kept. */
void deepen_search(SolverCache *cache, const Question *question, Answer *answer, Orphans *orphans);

#endif
