/* Replays a submission against its puzzles. */
#ifndef RETROLIFE_SOLVER_BATCH_SCORE_H
#define RETROLIFE_SOLVER_BATCH_SCORE_H

#include "pins/preferences.h"
#include "solver/batch/selection.h"

typedef struct {
    size_t boards, exact;
    size_t wrong_cells;
    size_t unlike_truth;    /* cells that differ from the true start, if the puzzles have one */
    size_t true_population; /* the live cells of the true starts, which an empty board gets wrong */
} ScoreLine;

typedef struct {
    ScoreLine by_delta[MAX_DELTA + 1];
    ScoreLine all;
    int cells;            /* in one board */
    size_t untried;       /* puzzles that have no start yet; only a run's own results have these */
    size_t extra_ids;     /* of the submission, which the puzzles lack */
    size_t breaking_pins; /* starts; they are scored like any others */
    Preferences preferences;
} Score;

/* Fails unless the submission has a row for each of `rows`. */
bool score_submission(const Document *puzzles, Rows rows, const Pins *pins,
                      const Document *submission, Score *score, Error *error);

/* The mean absolute error of `boards` boards with this many bad cells in all. */
double score_error(size_t bad_cells, size_t boards, int cells);

#endif
