/* A search that first tries what costs next to nothing: a target that repeats itself, one that has
 * been seen before, and one made of small islands. For square boards with torus or dead edges. */
#ifndef RETROLIFE_SOLVER_SHORTCUT_H
#define RETROLIFE_SOLVER_SHORTCUT_H

#include "solver/question.h"
#include "solver/recall.h"
#include "solver/solver.h"

/* As search_run. Whatever other threads have put in the recall, the answer is the same: a board or
 * an island is always searched for in its standard pose, with a seed that follows from that. */
void shortcut_search(Solver *solver, Recall *recall, const Question *question, Answer *answer);

#endif
