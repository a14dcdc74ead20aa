/* Which cells of a generation are the same in every parent of the next one, under its pins. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_FORCED_H
#define RETROLIFE_SOLVER_ANALYSIS_FORCED_H

#include "solver/question.h"
#include "solver/sat/sat.h"

/* A cell that is on none of the three boards is not yet decided. */
typedef struct {
    Board alive, dead, free;
} Forced;

void forced_free(Forced *forced);
#define LOCAL_FORCED(name) LOCAL(Forced, name, forced_free)
void forced_copy(Forced *to, const Forced *from);

/* `chain` holds the child, and perhaps one parent to start from. `progress`, if set, is called with
 * the question's context as cells are decided. Returns SAT_YES when every cell is decided, and
 * SAT_NO if there is no parent. */
SatResult forced_find(const Question *question, const Chain *chain, int generation, Forced *forced,
                      void (*progress)(void *context, const Forced *forced));

#endif
