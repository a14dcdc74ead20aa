/* Handlers that move the cursor and the focus, play the chain, and go to other puzzles and screens.
 */
#ifndef RETROLIFE_UI_ACTIONS_NAVIGATE_H
#define RETROLIFE_UI_ACTIONS_NAVIGATE_H

#include "ui/actions/actions.h"

/* The seconds between beats of playing, and one such beat. */
double navigate_beat(const Model *model);
void navigate_tick(Model *model);

#endif
