/* Turns keys and the mouse into changes of the model. */
#ifndef RETROLIFE_UI_EXPLORER_INPUT_H
#define RETROLIFE_UI_EXPLORER_INPUT_H

#include "ui/terminal/keys.h"
#include "ui/view/layout.h"

/* Where the button went down. Zeroed, it is up. */
typedef struct {
    bool on_board;
    Cell at;
} Pointer;

void input_handle(Model *model, Screen screen, Pointer *pointer, Event event);

#endif
