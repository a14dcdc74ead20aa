/* Owns the terminal: takes it over, waits on it, and gives it back however the program ends.
 * There is one, and it is for the main thread. */
#ifndef RETROLIFE_UI_TERMINAL_TERMINAL_H
#define RETROLIFE_UI_TERMINAL_TERMINAL_H

#include "io/error.h"
#include "ui/terminal/keys.h"

typedef struct Terminal Terminal;

Terminal *terminal_open(Error *error);
void terminal_close(Terminal *terminal);

/* Sleeps until there is input, `other` is readable, a signal comes or the time is up (never, if it
 * is negative). Ctrl-Z takes effect in here, and a terminal that has gone counts as SIGHUP. */
void terminal_wait(Terminal *terminal, int other, double seconds);

/* False if no whole event is waiting. */
bool terminal_read(Terminal *terminal, Event *event);

/* Asks the terminal to put the text on the clipboard (OSC 52). */
void terminal_copy(const Terminal *terminal, const char *text);

/* Gives the terminal back without curses, for a program that is about to die. Any thread may call
 * it. */
void terminal_rescue(void);

#endif
