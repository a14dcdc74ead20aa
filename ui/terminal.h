/* Owns the terminal: takes it over, waits on it, and gives it back however the program ends.
 * There is one, and it is for the main thread. */
#ifndef RETROLIFE_UI_TERMINAL_H
#define RETROLIFE_UI_TERMINAL_H

#include "io/error.h"

typedef struct Terminal Terminal;

Terminal *terminal_open(Error *error);
void terminal_close(Terminal *terminal);

/* Sleeps until there is input, `other` is readable, a signal comes or the time is up (never, if it
 * is negative). Ctrl-Z takes effect in here. */
void terminal_wait(Terminal *terminal, int other, double seconds);

/* The signal that asks the program to end, or 0. A terminal that has gone counts as SIGHUP. */
int terminal_ending_signal(void);

#endif
