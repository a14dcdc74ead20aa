/* How many parents each small patch has: a table for every size of patch up to 5 rows of 4 cells.
 *
 * A patch is a number, with a bit for each cell, row by row from bit 0. Its parents are one cell
 * larger on every side. A parent counts for less the more live cells it has. With equal weights,
 * the tables would lead a search to stripes that look like orphans and have a periodic parent.
 *
 * The tables are read-only once built, so any thread may use them. */
#ifndef RETROLIFE_SOLVER_ORPHAN_PATCH_COUNTS_H
#define RETROLIFE_SOLVER_ORPHAN_PATCH_COUNTS_H

#include "life/rule.h"
#include "solver/deadline.h"
#include "solver/policy.h"

enum { PATCH_MOST_ROWS = 5, PATCH_MOST_COLS = 4 };

/* A count's logarithm to base 2, times LOG_COUNT_ONE. A patch with no parent has the least. */
typedef int16_t LogCount;
enum { LOG_COUNT_ONE = 256, LOG_COUNT_LEAST = -16 * LOG_COUNT_ONE };

/* Zeroed before first use. */
typedef struct {
    int most_rows, most_cols;
    /* By rows and columns. A patch that is wider than it is high is looked up transposed. */
    LogCount *of[PATCH_MOST_ROWS + 1][PATCH_MOST_COLS + 1];
} PatchCounts;

/* False if the deadline passes first. The tables must be freed in either case. */
bool patch_counts_build(PatchCounts *counts, const Rule *rule, const Policy *policy,
                        Deadline deadline);
void patch_counts_free(PatchCounts *counts);

#endif
