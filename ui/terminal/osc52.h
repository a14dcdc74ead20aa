/* The escape sequence that asks a terminal to put text on the clipboard (OSC 52), in the form that
 * gets through GNU screen or tmux. The environment says which of them is in the way. */
#ifndef RETROLIFE_UI_TERMINAL_OSC52_H
#define RETROLIFE_UI_TERMINAL_OSC52_H

#include <stdio.h>

/* A longer text would be dropped, or would spill on to the screen. */
size_t osc52_most_bytes(void);
void osc52_write(FILE *stream, const char *text);

#endif
