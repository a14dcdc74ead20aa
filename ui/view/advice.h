/* The sentence under the boards: what the state in view means, and the keys that follow from it. */
#ifndef RETROLIFE_UI_VIEW_ADVICE_H
#define RETROLIFE_UI_VIEW_ADVICE_H

#include "ui/model/model.h"
#include "ui/view/sentence.h"

Advice advice_for(const Model *model);

#endif
