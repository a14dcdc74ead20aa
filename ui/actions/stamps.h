/* The menu of patterns to stamp, and its handlers. */
#ifndef RETROLIFE_UI_ACTIONS_STAMPS_H
#define RETROLIFE_UI_ACTIONS_STAMPS_H

#include "ui/actions/actions.h"

bool stamps_fits(const Model *model, int stamp);
/* The chosen one, or the pasted pattern, turned as chosen. */
void stamps_chosen(const Model *model, Shape *shape);

#endif
