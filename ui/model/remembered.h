/* Ties the rows of the open file to their edits in the state folder: it recalls a row's edits when
 * the row is first needed, and stores them as they change. A model that does not remember, such as
 * a lesson's, may call all of these.
 *
 * Edits are for a row if the puzzle's contents are the same, and they were made in this file. The
 * file may have been moved since. A copy of a file that still exists has edits of its own. */
#ifndef RETROLIFE_UI_MODEL_REMEMBERED_H
#define RETROLIFE_UI_MODEL_REMEMBERED_H

#include "ui/model/model.h"

#include <time.h>

/* Gives a row that has no history one that starts from its newest edits, if it has any. Returns how
 * many other edits there are that the user might have expected to see. */
int remembered_recall(Model *model, size_t index);
/* The same for every row that has been loaded, for the list and for a submission. */
void remembered_recall_all(Model *model);
/* Whether these edits were made to the row at `index`, with the contents that it has now. Only a
 * crash copy needs its `work` for this. */
bool remembered_fits_row(const Model *model, size_t index, EditName name, const Workspace *work);
/* Whether they have the id of the puzzle in view, and either its contents or its file. */
bool remembered_is_related(const Model *model, EditName name, const EditLabel *label);
/* Whether a workspace, which does not record the puzzle as it was, is taken to come from a row.
 * `saved` is when the workspace was written. */
bool remembered_came_from_row(const Model *model, size_t index, const Workspace *work,
                              time_t saved);

/* Puts these edits in view, in place of the row's history. With `alone`, the open document is made
 * of the edits themselves, since their puzzle's file is not to be had. */
void remembered_show(Model *model, EditName name, const EditLabel *label, const Workspace *work,
                     bool alone);
/* For when other work is about to take the place of the edits in view. They stay as a version of
 * their own, unless the two differ only in their chains. */
void remembered_branch(Model *model, const Workspace *coming);
/* The same, for work that a change of the table's edges brings along. */
void remembered_carry(Model *model, const Workspace *coming);
/* When that change is undone, drops the copy of the edits that it made in the history `left`. */
void remembered_drop_carried(Model *model, History *left);
/* False unless a row of the open file is stored under this name. */
bool remembered_find_row(const Model *model, EditName name, size_t *index);

/* Hands the puzzle in view to the store if it has changed. The chains of a running search are
 * handed over only now and then. */
void remembered_update(Model *model);
/* The same, with no delay. Call it before another puzzle comes into view. */
void remembered_update_now(Model *model);
/* Waits for the disk. Returns how many puzzles have edits that are neither stored nor saved. */
int remembered_finish(Model *model, Error *error);
/* Says that the puzzle in view has been saved as a workspace at `path`. */
void remembered_saved(Model *model, const char *path);

/* Warns if the store has begun to fail. True if the screen may need drawing again. */
bool remembered_poll(Model *model);
/* Whether it needs polling soon. */
bool remembered_busy(const Model *model);
/* Whether the last edit of the puzzle in view is neither stored nor saved. */
bool remembered_failed(const Model *model);

#endif
