/* Writes a batch's results as CSV: the submission, and the report of the rows that fall short. */
#ifndef RETROLIFE_SOLVER_BATCH_REPORT_H
#define RETROLIFE_SOLVER_BATCH_REPORT_H

#include "files/destination.h"
#include "solver/batch/batch.h"

/* Writes every row that has a start as a submission, in the puzzles' order. */
bool results_write(Results *results, Destination *destination, Edition edition, Error *error);
/* Lists the rows that are inexact, or that lack some of the batch's warm-up. */
bool report_write(Destination *destination, const Batch *batch, Error *error);

#endif
