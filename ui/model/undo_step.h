/* The beginning and the end of every change to the state. With the search that it starts, a change
 * is one undo step. */
#ifndef RETROLIFE_UI_MODEL_UNDO_STEP_H
#define RETROLIFE_UI_MODEL_UNDO_STEP_H

#include "ui/model/model.h"

/* Nothing is known yet, and changes are marked against the chain in view. */
void undo_step_begin(Model *model);
/* The same for a step that needs a search. Toggled cells become pins. */
void undo_step_begin_search(Model *model);
/* The step is an edit, or a search that the user chose to wait for, which would be lost unless
 * saved. */
void undo_step_count_as_edit(Model *model);
void undo_step_finish(Model *model);
/* The same for a step that has changed the pins. */
void undo_step_finish_pins(Model *model);

#endif
