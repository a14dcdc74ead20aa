/* "Solve all": a batch over the listed puzzles, as the file has them, on threads of its own. These
 * functions are for the main thread. */
#ifndef RETROLIFE_UI_JOBS_SOLVE_ALL_H
#define RETROLIFE_UI_JOBS_SOLVE_ALL_H

#include "solver/batch/schedule.h"

typedef struct SolveAll SolveAll;

/* Borrows the batch's puzzles, which must all be loaded, and its pins, results and journal. */
SolveAll *solve_all_new(Batch batch);
/* Takes the rows. It has the schedule of a batch with no limits, and repeats no earlier round. */
bool solve_all_run(SolveAll *all, Rows rows, Method method, Error *error);
/* While it runs: takes in what the threads have done, and notices if they have ended. */
void solve_all_update(SolveAll *all);
void solve_all_stop(SolveAll *all);

/* These accept NULL, for a document on which it has never run. Free it before the document. */
void solve_all_free(SolveAll *all);
bool solve_all_running(const SolveAll *all);
BatchTotals solve_all_totals(const SolveAll *all);
/* Whether it has solved rows since they were last exported. */
bool solve_all_unexported(const SolveAll *all);
void solve_all_set_unexported(SolveAll *all, bool unexported);

#endif
