/* What is known of any row of the document: from its history, from solve all, or from a solution.
 */
#ifndef RETROLIFE_UI_MODEL_ROW_H
#define RETROLIFE_UI_MODEL_ROW_H

#include "ui/model/model.h"

/* Remembers how the rows of a solution stand, since the list asks about them all at every sort. */
typedef struct RowVerdicts RowVerdicts;

RowVerdicts *row_verdicts_new(const ExplorerConfig *config);
void row_verdicts_free(RowVerdicts *verdicts);

/* NULL if it has none, or only one that was left unsolved and that solve all has overtaken. */
const History *row_history(const Model *model, size_t index);
/* Solve all's start, if that is exact. */
bool row_solved_in_batch(const Model *model, size_t index, Board *start);
/* The cells of the target in view that differ from the file's. */
int row_target_edits(const Model *model);
/* Exact or not. */
bool row_known_start(const Model *model, size_t index, Board *start);
/* False if nothing has been done with the row. */
bool row_verdict(const Model *model, size_t index, Verdict *verdict);

#endif
