/* Finds any action or setting by part of its name. */
#ifndef RETROLIFE_UI_ACTIONS_FINDER_H
#define RETROLIFE_UI_ACTIONS_FINDER_H

#include "ui/actions/actions.h"

enum { FINDER_MOST = 200 };

/* The actions that match what has been typed, the best first. Returns how many. */
int finder_matches(const Model *model, const Action *matches[FINDER_MOST]);
const char *finder_title(const Action *action);
/* For a key that the finder has no action for. */
void finder_type(Model *model, int key);

#endif
