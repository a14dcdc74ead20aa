/* Handlers that change the puzzle's cells, its chain and its pins, and that undo those changes. */
#ifndef RETROLIFE_UI_ACTIONS_EDIT_H
#define RETROLIFE_UI_ACTIONS_EDIT_H

#include "ui/actions/actions.h"

/* Writes the shape at the cursor, in the generation in focus. */
void edit_stamp(Model *model, const Shape *shape);
/* Makes it one drawn pin at the cursor, in the predecessor in focus. False if it does not fit. */
bool edit_pin_shape(Model *model, const Shape *shape);

#endif
