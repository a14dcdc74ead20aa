/* The list of a submission's inexact rows, as CSV. */
#ifndef RETROLIFE_SOLVER_BATCH_REPORT_H
#define RETROLIFE_SOLVER_BATCH_REPORT_H

#include "solver/batch/results.h"

/* The report can be made again at any time, so the old one is simply replaced. */
bool report_write(const char *path, const PuzzleSet *puzzles, Results *results, Error *error);

#endif
