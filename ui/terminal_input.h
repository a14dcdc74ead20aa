/* Reads keys and the mouse from curses. For the main thread, while the terminal is open. */
#ifndef RETROLIFE_UI_TERMINAL_INPUT_H
#define RETROLIFE_UI_TERMINAL_INPUT_H

#include "ui/keys.h"

#include <stdbool.h>

/* Zeroed at first. */
typedef struct {
    bool button_down;
} TerminalInput;

/* False if no event is waiting. */
bool terminal_input_read(TerminalInput *input, Event *event);

#endif
