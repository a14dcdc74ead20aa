/* The best start known for each puzzle of a set, and the work that has gone into it. Every start is
 * replayed on its way in, wherever it comes from. Any thread may use them. */
#ifndef RETROLIFE_SOLVER_BATCH_RESULTS_H
#define RETROLIFE_SOLVER_BATCH_RESULTS_H

#include "pins/delta_pins.h"
#include "solver/batch/score.h"
#include "solver/batch/selection.h"
#include "solver/verdict.h"

typedef struct Results Results;

typedef struct {
    bool has_start;
    Verdict verdict;         /* of that start */
    Preferences preferences; /* the preferred cells that this start meets, and does not meet */
    int warm_up;             /* generations of a known past behind that start, if it is exact */
    bool impossible;         /* proved, with or without pins */

    int attempts;
    double seconds; /* of CPU time, in all the attempts */
    double allowed; /* the longest time limit under which this run has finished an attempt */
} RowResult;

static inline bool row_result_is_exact(RowResult result) {
    return result.verdict.outcome == OUTCOME_SOLVED;
}

static inline bool row_result_breaks_pins(RowResult result) {
    return result.has_start && result.verdict.outcome == OUTCOME_UNDECIDED;
}

/* Which start is kept, of two that have as many wrong cells and as many unmet cells. */
typedef enum { TIES_KEEP_FIRST, TIES_KEEP_SMALLER } TieBreak;

/* Borrows the puzzles, which must all be loaded, and copies the pins. */
Results *results_new(const PuzzleSet *puzzles, const Pins *pins, TieBreak ties);
void results_free(Results *results);
OWNABLE(Results, results_free)
DeltaPins *results_pins(const Results *results);

/* Keeps the start, and returns true, if it is better. Obeying the pins comes before being exact,
 * and being exact comes before meeting the soft pins. */
bool results_offer(Results *results, size_t index, const Board *start);
/* Offers the start that `ancestor` turns into after `warm_up` generations, if that start is exact.
 * Of two exact starts, the one with the longer past is better. */
bool results_offer_ancestor(Results *results, size_t index, const Board *ancestor, int warm_up);
/* Keeps the start, however it replays. */
void results_replace(Results *results, size_t index, const Board *start);
/* Keeps a row whose id is not among the puzzles, unless a row with that id is kept already. */
void results_keep_unknown(Results *results, PuzzleRow row, const Board *start);
/* Offers the start that has only the cells pinned alive, so that the row has some start. */
void results_offer_obvious(Results *results, size_t index);
/* Offers each row of a submission. Rows whose ids are not among the puzzles are kept as they are.
 * Returns the number of such rows. */
size_t results_offer_all(Results *results, const PuzzleSet *submission);
/* Adds the attempts, seconds, limit and proof of `work` to the row's. */
void results_add_work(Results *results, size_t index, RowResult work);

RowResult results_row(Results *results, size_t index);
/* The row's outcome. A proof is claimed for the row's own delta, and under any hard pins. */
Verdict results_verdict(Results *results, size_t index);
bool results_start(Results *results, size_t index, Board *start);
/* Returns the row's `warm_up`. If that is not 0, `ancestor` gets the board that lies so many
 * generations behind the start. */
int results_ancestor(Results *results, size_t index, Board *ancestor);

/* Copies all the starts into an empty set. A row without a start gets an empty board. */
void results_copy_starts(Results *results, PuzzleSet *starts);
/* A row without a start counts as if it had an empty one. */
void results_score(Results *results, Score *score);
/* The rows of a submission: the puzzles' own, and then any that results_offer_all has kept. Read
 * their starts with results_start. */
const PuzzleSet *results_rows(const Results *results);

#endif
