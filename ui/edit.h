/* Changes to the puzzle, its pins and its chain. Each is one undo step, with the search it starts.
 * Functions with an unused `argument` have the shape of an action's handler. */
#ifndef RETROLIFE_UI_EDIT_H
#define RETROLIFE_UI_EDIT_H

#include "ui/model.h"

/* The selection, or else the cursor's cell. */
Box edit_area(const Model *model);

void edit_toggle(Model *model, int argument);
void edit_stamp(Model *model, const Shape *shape);

/* `state` is a PinState. */
void edit_pin(Model *model, int state);
void edit_pin_all(Model *model, int state);
void edit_lift_blamed(Model *model, int argument);

void edit_delta(Model *model, int by);
void edit_search_again(Model *model, int argument);
void edit_minimise(Model *model, int argument);
void edit_next_strategy(Model *model, int argument);
void edit_quiet_space(Model *model, int argument);

/* Makes saved work, for a board of the same size and edges, the state. */
void edit_adopt(Model *model, const Workspace *saved);

/* Esc: ends the selection, or else whatever is running. */
void edit_cancel(Model *model, int argument);

#endif
