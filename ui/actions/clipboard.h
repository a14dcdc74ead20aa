/* Copying a board, and previewing a pasted pattern. */
#ifndef RETROLIFE_UI_ACTIONS_CLIPBOARD_H
#define RETROLIFE_UI_ACTIONS_CLIPBOARD_H

#include "ui/actions/actions.h"

/* NULL for a paste that was too long to hold. */
void clipboard_paste(Model *model, const char *text);

#endif
