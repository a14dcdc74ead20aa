/* The hard pins that stand between the user and an exact chain: those that K softens and L lifts.
 * Only after a proof are they known to be the cause. */
#ifndef RETROLIFE_UI_MODEL_OBSTACLES_H
#define RETROLIFE_UI_MODEL_OBSTACLES_H

#include "ui/model/model.h"

/* Whether the search has ended without an exact chain, and pins may be the cause. */
bool obstacles_suspected(const Model *model);
/* In the list's order. There are none if the chain in view is solved, or no pins can help. */
void obstacles_find(const Model *model, Pins *pins);

/* Looks back through the last undo steps for a chain that solves the present puzzle under `pins`.
 */
bool obstacles_recall_chain(const Model *model, const PinMap *pins, Chain *chain);

#endif
