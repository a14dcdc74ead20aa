/* What replacing one Kaggle table by another would cost. */
#ifndef RETROLIFE_FILES_LOST_ROWS_H
#define RETROLIFE_FILES_LOST_ROWS_H

#include "life/puzzle_set.h"

typedef struct {
    size_t lost; /* the new table has no such row, or has another that cannot be compared with it */
    size_t worse; /* the new start misses more cells */
} LostRows;

/* Starts that differ are compared by replaying them against `puzzles`, which may be NULL. */
LostRows lost_rows_count(const PuzzleSet *old, const PuzzleSet *new, const PuzzleSet *puzzles);

#endif
