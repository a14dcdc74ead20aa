/* The alternatives that n and N walk through. */
#ifndef RETROLIFE_UI_MODEL_SEQUENCE_H
#define RETROLIFE_UI_MODEL_SEQUENCE_H

#include "ui/model/model.h"

void sequence_next(Model *model, int argument);
void sequence_previous(Model *model, int argument);

/* The generation that the next alternative would be for. */
int sequence_generation(const Model *model);

/* Answers waiting presses of n from the list, as far as it goes. True if PicoSAT must be asked; the
 * state then belongs to a sequence. */
bool sequence_serve(Model *model);

/* Takes a chain from PicoSAT as the next alternative. */
void sequence_accept(Model *model, const Chain *chain, int generation, double seconds);

#endif
