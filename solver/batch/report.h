/* Writes a batch's results as CSV: the submission, and the report of its inexact rows. */
#ifndef RETROLIFE_SOLVER_BATCH_REPORT_H
#define RETROLIFE_SOLVER_BATCH_REPORT_H

#include "files/destination.h"
#include "solver/batch/results.h"

/* Writes every row that has a start as a submission, in the puzzles' order. */
bool results_write(Results *results, Destination *destination, Edition edition, Error *error);
bool report_write(Destination *destination, const PuzzleSet *puzzles, Results *results,
                  Error *error);

#endif
