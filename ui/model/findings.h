/* Works out what follows from the model's state: how much of the chain holds, and its orphans. */
#ifndef RETROLIFE_UI_MODEL_FINDINGS_H
#define RETROLIFE_UI_MODEL_FINDINGS_H

#include "ui/model/model.h"

/* The state's pins, which may have just been changed. */
const PinMap *findings_pins(Model *model);
void findings_update(Model *model);
/* Records what a hunt has found in one generation, if that board is still an end of the chain. */
typedef enum { HUNT_UNDER_WAY, HUNT_OVER } HuntStage;
void findings_take_orphans(Model *model, int generation, const Orphans *orphans, HuntStage stage);
void findings_free(Findings *findings);

#endif
