/* The likeliest starts of a table's rows, which are what a 2014 file is scored by. They are made in
 * the background, and kept in the journal of the stored results. These functions are for the thread
 * that made it. */
#ifndef RETROLIFE_UI_JOBS_LIKELIEST_ROWS_H
#define RETROLIFE_UI_JOBS_LIKELIEST_ROWS_H

#include "solver/batch/estimate_pool.h"

typedef struct LikeliestRows LikeliestRows;

typedef struct {
    size_t boards, done;
    double wrong;  /* cells: against the true starts, or else as expected */
    size_t judged; /* the boards that `wrong` is for */
} LikeliestScore;

/* Borrows the batch's puzzles, which must all be loaded, and its pins and any journal. It takes up
 * the starts that the journal has. */
LikeliestRows *likeliest_rows_new(Batch batch);
/* Takes NULL too. */
void likeliest_rows_free(LikeliestRows *rows);

/* Takes the list, and estimates those of its rows that have no start yet. */
bool likeliest_rows_run(LikeliestRows *rows, Rows wanted, Error *error);
/* While it runs: how many of the wanted rows are done. It stops once they all are. */
size_t likeliest_rows_update(LikeliestRows *rows);
void likeliest_rows_stop(LikeliestRows *rows);
bool likeliest_rows_running(const LikeliestRows *rows);

/* By delta, and for all deltas at 0. With true starts, a row that is not done counts as empty. */
void likeliest_rows_score(LikeliestRows *rows, LikeliestScore scores[MAX_DELTA + 1]);

/* Into an empty set: the rows that are done, in the table's order. */
void likeliest_rows_copy(LikeliestRows *rows, PuzzleSet *starts);
/* Takes in such a copy. It must not be running. */
void likeliest_rows_take(LikeliestRows *rows, const PuzzleSet *starts);

#endif
