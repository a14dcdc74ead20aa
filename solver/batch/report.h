/* The list of a submission's inexact rows, as CSV. */
#ifndef RETROLIFE_SOLVER_BATCH_REPORT_H
#define RETROLIFE_SOLVER_BATCH_REPORT_H

#include "solver/batch/results.h"

bool report_write(Destination *destination, const PuzzleSet *puzzles, Results *results,
                  Error *error);

#endif
