/* Answers presses of n from the alternatives already found, and says when the worker must find one.
 */
#ifndef RETROLIFE_UI_MODEL_ALTERNATIVE_QUEUE_H
#define RETROLIFE_UI_MODEL_ALTERNATIVE_QUEUE_H

#include "ui/model/model.h"

/* The generation that the next alternative would be for. */
int alternative_queue_generation(const Model *model);

/* Answers waiting presses from the list, as far as it goes, and drops any that cannot be answered.
 */
void alternative_queue_serve(Model *model);

/* After that: whether the worker must find the next one now. */
bool alternative_queue_is_due(const Model *model);

#endif
