/* Sets the teaching solver to work on the board in focus, and steps it. */
#ifndef RETROLIFE_UI_MODEL_WATCH_H
#define RETROLIFE_UI_MODEL_WATCH_H

#include "ui/model/model.h"

/* For the selection, if there is one. Says why if it cannot. */
void watch_begin(Model *model);
/* One step, after which the cursor is on the cell that it was about. False if there is none to
 * make. */
bool watch_step(Model *model);
void watch_follow(Model *model);

#endif
