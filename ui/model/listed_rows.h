/* Fills the model's listing with the rows that its filter and order call for. */
#ifndef RETROLIFE_UI_MODEL_LISTED_ROWS_H
#define RETROLIFE_UI_MODEL_LISTED_ROWS_H

#include "ui/model/model.h"

/* Selects the row with index `wanted` if it is listed, and otherwise the top. */
void listed_rows_rebuild(Model *model, size_t wanted);
/* Rebuilds them if they are out of date, keeping the same puzzle selected if it is still there. */
void listed_rows_refresh(Model *model);
/* The row after (1) or before (-1) the one in view; if that is not listed, the first or the last.
 * False if there is none. */
bool listed_rows_neighbour(Model *model, int by, size_t *index);

#endif
