/* What is known of any row of the document: from its history, from stored results, or from a
 * solution.
 */
#ifndef RETROLIFE_UI_MODEL_ROW_H
#define RETROLIFE_UI_MODEL_ROW_H

#include "ui/model/model.h"

/* Remembers how the rows of a solution stand, since the list asks about them all at every sort. */
typedef struct RowVerdicts RowVerdicts;

RowVerdicts *row_verdicts_new(const Pins *pins, Space space);
void row_verdicts_free(RowVerdicts *verdicts);

/* NULL if it has none, or only one that was left unsolved and that a stored result has overtaken.
 */
const History *row_history(const Model *model, size_t index);
/* As the file has it, with the pins of the command line. */
void row_workspace(const Model *model, size_t index, Workspace *work);
/* The cells of the target in view that differ from the file's. */
int row_target_edits(const Model *model);

/* The start to show when a row is first opened. */
typedef enum { START_NONE, START_OF_SOLUTION, START_STORED } StartOrigin;
StartOrigin row_opening_start(const Model *model, size_t index, Board *start);
/* That of the chain that was last in view, exact or not. */
bool row_start_in_history(const Model *model, size_t index, Board *start);
/* Offers the chain in view to the store, if it is a result for the row as the file has it. */
void row_store_result(Model *model);

/* Whether its chain solves the puzzle as edited, but does not count as exact in the score. */
bool row_solved_only_as_edited(const Model *model, size_t index);

typedef struct {
    bool tried; /* otherwise the rest means nothing */
    Verdict verdict;
    double seconds;
} RowStanding;
RowStanding row_standing(const Model *model, size_t index);

static inline bool row_has_wrong_count(RowStanding standing) {
    return standing.tried && (standing.verdict.outcome == OUTCOME_SOLVED ||
                              standing.verdict.outcome == OUTCOME_CLOSEST);
}

#endif
