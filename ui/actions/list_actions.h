/* Handlers for the list of puzzles, and for solve all. */
#ifndef RETROLIFE_UI_ACTIONS_LIST_ACTIONS_H
#define RETROLIFE_UI_ACTIONS_LIST_ACTIONS_H

#include "ui/actions/actions.h"

/* Takes in what solve all and the store have done. True if that may show. */
bool listing_poll(Model *model);

/* The likeliest starts of a 2014 file, which must be loaded. */
LikeliestRows *listing_likeliest(Model *model);

#endif
