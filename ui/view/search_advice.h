/* What to say of the search: how it is getting on, or how it ended and what to try next. */
#ifndef RETROLIFE_UI_VIEW_SEARCH_ADVICE_H
#define RETROLIFE_UI_VIEW_SEARCH_ADVICE_H

#include "ui/model/model.h"
#include "ui/view/sentence.h"

void search_advice_add(Advice *advice, const Model *model);

#endif
