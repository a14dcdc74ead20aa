/* What replacing one Kaggle table by another would cost.
 *
 * A submission does not say what its rows were made for, and a replay cannot tell: a start that is
 * exact on a torus merely looks poor with dead edges. So a start that is replaced by a better one
 * still counts, unless it is empty or something on record releases it. */
#ifndef RETROLIFE_FILES_LOST_ROWS_H
#define RETROLIFE_FILES_LOST_ROWS_H

#include "life/puzzle_set.h"

typedef struct {
    size_t lost; /* the new table has no such row, or has another that cannot be compared with it */
    size_t worse;      /* the new start misses more cells */
    size_t unrecorded; /* the new start is no worse, but the old may be for other terms */
} LostRows;

/* Borrows all. Each but the first two may be NULL. */
typedef struct {
    const PuzzleSet *old, *new;
    const PuzzleSet *puzzles; /* starts that differ are compared by replaying them against these */
    const bool *released;     /* for each old row: it is known to have been made for its puzzle */
    const PuzzleSet *backup;  /* a table that stays, so its starts are safe */
    bool no_replay; /* the starts are likeliest ones, so none is worse for missing cells */
} Replacement;

LostRows lost_rows_count(const Replacement *replacement);

/* Whether the table has this very start for the id, and if so, in which row. */
bool lost_rows_find_start(const PuzzleSet *table, int64_t id, const Board *start, size_t *row);

#endif
