/* The sentence under the boards: what the state in view means, and what to try next. */
#ifndef RETROLIFE_UI_VIEW_ADVICE_H
#define RETROLIFE_UI_VIEW_ADVICE_H

#include "ui/model/model.h"
#include "ui/view/sentence.h"

Advice advice_for(const Model *model);

#endif
