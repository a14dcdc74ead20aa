/* The signals that ask the program to end. Once they are caught, they only set a flag: work stops,
 * what was found is written, and then the program dies of the same signal. */
#ifndef RETROLIFE_UI_PROCESS_SIGNALS_H
#define RETROLIFE_UI_PROCESS_SIGNALS_H

#include <signal.h>
#include <stdatomic.h>

/* Catches every signal whose default is to end the program, apart from faults, SIGPIPE, and any
 * that the caller ignores, as nohup does. A system call that is waiting fails when one comes. */
void signals_catch(void);
/* Adds those signals to a set. */
void signals_add_ending(sigset_t *set);

/* The first that has come, or 0. */
int signals_received(void);
/* Set once one has come. Any thread may read it. */
const atomic_bool *signals_stop_flag(void);
/* Acts as if this one had come. */
void signals_note(int number);

/* Returns only if none has come. */
void signals_die_if_received(void);

#endif
