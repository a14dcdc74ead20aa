/* Changes to the cells of the puzzle and its chain, and to its pins.
 * Functions with an unused `argument` have the shape of an action's handler. */
#ifndef RETROLIFE_UI_ACTIONS_EDIT_H
#define RETROLIFE_UI_ACTIONS_EDIT_H

#include "ui/model/model.h"

/* The selection, or else the cursor's cell. */
Box edit_area(const Model *model);

void edit_toggle(Model *model, int argument);
void edit_stamp(Model *model, const Shape *shape);

/* `state` is a PinState. */
void edit_pin(Model *model, int state);
void edit_pin_all(Model *model, int state);
void edit_lift_blamed(Model *model, int argument);

/* Makes saved work, for a board of the same size and edges, the state. */
void edit_adopt(Model *model, const Workspace *saved);

#endif
