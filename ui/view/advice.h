/* The sentence under the boards: what the state in view means, and what to try next. */
#ifndef RETROLIFE_UI_VIEW_ADVICE_H
#define RETROLIFE_UI_VIEW_ADVICE_H

#include "ui/model/model.h"

enum { ADVICE_TEXT = 256 };

typedef struct {
    char text[ADVICE_TEXT];
    bool warning;
} Advice;

Advice advice_for(const Model *model);

#endif
