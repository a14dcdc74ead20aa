/* "Solve all": a batch over the listed puzzles, as the file has them, on threads of its own. These
 * functions are for the main thread. */
#ifndef RETROLIFE_UI_JOBS_SOLVE_ALL_H
#define RETROLIFE_UI_JOBS_SOLVE_ALL_H

#include "solver/batch/schedule.h"

typedef struct SolveAll SolveAll;
struct Model;

/* An action's handler: starts it on the rows of the list, or stops it. */
void solve_all_toggle(struct Model *model, int argument);
/* Takes in what the threads have done. True if that may show. */
bool solve_all_poll(struct Model *model);

/* These accept NULL, for a document on which it has never run. Free it before the document. */
void solve_all_free(SolveAll *all);
bool solve_all_running(const SolveAll *all);
BatchTotals solve_all_totals(const SolveAll *all);
/* False unless the row has had its turn. */
bool solve_all_start(const SolveAll *all, size_t index, Board *start);
RowResult solve_all_result(const SolveAll *all, size_t index);
/* Whether it has solved rows since they were last exported. */
bool solve_all_unexported(const SolveAll *all);
void solve_all_set_unexported(SolveAll *all, bool unexported);

#endif
