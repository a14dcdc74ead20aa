/* The list of a submission's inexact rows, as CSV. */
#ifndef RETROLIFE_BATCH_REPORT_H
#define RETROLIFE_BATCH_REPORT_H

#include "batch/ledger.h"

bool report_write(Destination *destination, const PuzzleSet *puzzles, Ledger *ledger, Error *error);

#endif
